import { type QuickPickItem, window } from 'vscode';
import { readPanelFile } from '../../../app/common/files';
import type { Host } from '../../../app/common/host';
import { withProgress } from '../../../app/common/progress';
import { settingsOf } from '../../../app/common/settings';
import { hidesKey, type PackOrder, writePack } from '../../../app/kodable/handouts/worksheets';
import { readRoster } from '../../../app/kodable/marking/roster-file';
import { t } from '../../../engine/common/translation';
import { askToPick } from '../../common/ask';
import { openNotice } from '../../common/notify';
import type { Services } from '../../common/services';
import { askSource, offerToOpen, placeBeside, pressFor, tellOfProblems } from './dialogs';

const kinds = (): (QuickPickItem & { isKey: boolean; isNamed: boolean })[] => [
  {
    label: `$(file) ${t('Worksheets')}`,
    detail: t('One page for each lesson, the same for everyone'),
    isKey: false,
    isNamed: false,
  },
  {
    label: `$(organization) ${t('Worksheets for each pupil…')}`,
    detail: t('From a roster, with their name and their own variant'),
    isKey: false,
    isNamed: true,
  },
  {
    label: `$(key) ${t('Answers')}`,
    detail: t("The teacher's key, with each path drawn"),
    isKey: true,
    isNamed: false,
  },
  {
    label: `$(key) ${t('Answers for each pupil…')}`,
    detail: t("From a roster, the key to each pupil's variant"),
    isKey: true,
    isNamed: true,
  },
];

export async function askAndPrint(services: Services, open: string | undefined): Promise<void> {
  const { host } = services;
  const title = t('Make worksheets');
  const source = await askSource(host, title, open);
  if (!source) return;
  const isHidden = await hidesKey(host, source);
  const placeHolder = isHidden ? t('Answers are hidden here, so there is no key. Which sheets?') : t('Which sheets?');
  const offered = kinds().filter(({ isKey }) => !(isKey && isHidden));
  const kind = await askToPick(offered, { title, placeHolder });
  const pupils = kind && (kind.isNamed ? await askPupils(host) : []);
  if (!kind || !pupils) return;
  const defaultUri = await placeBeside(host, source, kind.isKey ? '-answers.html' : '-worksheets.html');
  const output = await window.showSaveDialog({ title, defaultUri, filters: { [t('Web page')]: ['html'] } });
  if (!output) return;
  const seconds = settingsOf(host).timeLimit;
  const order = { sources: [source], output: output.toString(), pupils, isKey: kind.isKey, seconds };
  const { printed, found } = await withProgress(openNotice, t('Drawing the worksheets'), (slow) =>
    writePack({ ...pressFor(services, output), ...slow }, order),
  );
  tellOfProblems(found, printed ? null : t('Nothing was saved.'));
  if (printed) offerToOpen(printed.summary, output);
}

async function askPupils({ files }: Host): Promise<PackOrder['pupils'] | undefined> {
  const picked = await window.showOpenDialog({ title: t('Choose the roster: a list of names, or a CSV file') });
  if (!picked) return undefined;
  const file = await readPanelFile(files, picked[0].toString());
  const roster = 'failure' in file ? file : readRoster(file.text);
  if ('failure' in roster) throw new Error(roster.failure);
  return roster.rows;
}
