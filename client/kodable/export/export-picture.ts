import { commands, Uri, window, workspace } from 'vscode';
import { withSuffix } from '../../../engine/kodable/pairing';
import { pictureJob } from '../../../protocol/kodable/picture';
import { fileNameOf, resolveFrom } from '../../../protocol/uri';
import { firstWorkspaceFolder } from '../../common/documents';
import { inform } from '../../common/notify';
import type { Services } from '../../common/services';
import { requireMap, requireProgram } from '../valid-level';

const KINDS = [
  { id: 'run', label: '$(play) Animated run', detail: 'The ball rolls along its path, over and over', suffix: '.svg' },
  { id: 'map', label: '$(map) Map', detail: 'The map alone, in colour', suffix: '-map.svg' },
  {
    id: 'worksheet',
    label: '$(file) Worksheet',
    detail: 'A page to print, with empty boxes and no answer',
    suffix: '-worksheet.svg',
  },
] as const;

export async function exportPicture({ server }: Services, uri: Uri): Promise<void> {
  const { programFile, mapFile } = await requireMap(uri);
  const kinds = KINDS.filter(({ id }) => programFile !== null || id !== 'run');
  const kind = await window.showQuickPick(kinds, { title: 'Export picture', placeHolder: 'Which picture?' });
  if (!kind) return;
  const shown = kind.id === 'run' ? programFile : null;
  if (shown) requireProgram(shown);

  const name = fileNameOf(uri.toString());
  const beside = resolveFrom(uri.toString(), withSuffix(name, kind.suffix), firstWorkspaceFolder());
  const target = await window.showSaveDialog({
    defaultUri: beside === null ? undefined : Uri.parse(beside),
    filters: { 'SVG picture': ['svg'] },
  });
  if (!target) return;
  const input = { name, mapText: mapFile.text, programText: shown?.text ?? null, isWorksheet: kind.id === 'worksheet' };
  await workspace.fs.writeFile(target, new TextEncoder().encode(await server.run(pictureJob, input)));
  void inform(`Saved ${fileNameOf(target.toString())}.`, 'Open').then(
    (choice) => choice === undefined || commands.executeCommand('vscode.open', target),
  );
}
