import { type QuickPickItem, Uri, window } from 'vscode';
import type { Host } from '../../app/common/host';
import { withProgress } from '../../app/common/progress';
import { publish } from '../../app/publish';
import { t } from '../../engine/common/translation';
import { askToPick } from '../common/ask';
import { uriFrom } from '../common/commands';
import { openNotice } from '../common/notify';
import type { Services } from '../common/services';
import { askSource, offerToOpen, placeBeside, pressFor, tellOfProblems } from './handouts/dialogs';

const formTitle = (): string => t('Publish as a web page');
const LANGUAGES = ['kodable', 'kodable-map', 'sokoban'];

const kinds = (): (QuickPickItem & { suffix: string })[] => [
  {
    label: `$(globe) ${t('Web page')}`,
    detail: t('One file that plays in any browser, with no account'),
    suffix: '.html',
  },
  {
    label: `$(mortar-board) ${t('SCORM package')}`,
    detail: t("For Moodle, Canvas or another platform, which keeps pupils' work and gets their scores"),
    suffix: '.zip',
  },
];

/** A caller that gives both the source and the output is asked nothing. */
export async function askAndPublish(services: Services, from: unknown, to?: unknown): Promise<void> {
  const { host } = services;
  const source =
    from instanceof Uri ? from.toString() : await askSource(host, formTitle(), uriFrom(from, LANGUAGES)?.toString());
  const output = source && (to instanceof Uri ? to : await askOutput(host, source));
  if (!source || !output) return;
  const order = { source, output: output.toString(), isScorm: /\.zip$/i.test(output.path) };
  const { published, found } = await withProgress(openNotice, t('Checking the lessons'), ({ signal }) =>
    publish({ ...pressFor(services, output), signal }, order),
  );
  tellOfProblems(found, published ? null : t('Nothing was published.'));
  if (published) offerToOpen(published.summary, output);
}

async function askOutput(host: Host, source: string): Promise<Uri | undefined> {
  const kind = await askToPick(kinds(), { title: formTitle(), placeHolder: t('How will pupils get it?') });
  if (!kind) return undefined;
  return window.showSaveDialog({
    title: formTitle(),
    defaultUri: await placeBeside(host, source, kind.suffix),
    filters: { [kind.label.replace(/^\S+ /, '')]: [kind.suffix.slice(1)] },
  });
}
