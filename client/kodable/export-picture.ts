import { commands, type QuickPickItem, Uri, window } from 'vscode';
import { fileNameOf, resolveFrom } from '../../app/common/uri';
import { drawWorksheet } from '../../app/kodable/handouts/worksheets';
import { pictureJob } from '../../app/kodable/jobs';
import { requireMap, requireProgram } from '../../app/kodable/level-files';
import { t } from '../../engine/common/translation';
import { parseMap, withSuffix } from '../../engine/kodable';
import { askToPick } from '../common/ask';
import { writeWhole } from '../common/files';
import { inform } from '../common/notify';
import type { Services } from '../common/services';
import { tellOfProblems } from './handouts/dialogs';

interface Kind extends QuickPickItem {
  readonly id: 'run' | 'map' | 'worksheet';
  readonly suffix: string;
}

const allKinds = (): Kind[] => [
  {
    id: 'run',
    label: `$(play) ${t('Animated run')}`,
    detail: t('The ball rolls along its path, over and over'),
    suffix: '.svg',
  },
  { id: 'map', label: `$(map) ${t('Map')}`, detail: t('The map alone, in colour'), suffix: '-map.svg' },
  {
    id: 'worksheet',
    label: `$(file) ${t('Worksheet')}`,
    detail: t('A page to print, with empty boxes and no answer'),
    suffix: '-worksheet.svg',
  },
];

export async function exportPicture({ host }: Services, uri: string): Promise<void> {
  const { programFile, mapFile, map } = await requireMap(host, uri);
  const kinds = allKinds().filter(({ id }) => programFile !== null || id !== 'run');
  const kind = await askToPick(kinds, { title: t('Export picture'), placeHolder: t('Which picture?') });
  if (!kind) return;
  const shown = kind.id === 'run' ? programFile : null;
  if (shown) requireProgram(shown);

  const name = fileNameOf(uri);
  const beside = resolveFrom(uri, withSuffix(name, kind.suffix), host.files.folders().at(0));
  const target = await window.showSaveDialog({
    defaultUri: beside === null ? undefined : Uri.parse(beside),
    filters: { [t('SVG picture')]: ['svg'] },
  });
  if (!target) return;
  const { svg, problems } =
    kind.id === 'worksheet'
      ? await drawWorksheet(host, uri, { map, layout: parseMap(mapFile.text).layout }, programFile?.text)
      : { svg: await host.jobs.run(pictureJob, { name, map, programText: shown?.text ?? null }), problems: [] };
  await writeWhole(target, new TextEncoder().encode(svg), { overwrite: true });
  tellOfProblems([{ ...mapFile, problems }], null);
  void inform(t('Saved {fileName}.', { fileName: fileNameOf(target.toString()) }), t('Open')).then(
    (choice) => choice === undefined || commands.executeCommand('vscode.open', target),
  );
}
