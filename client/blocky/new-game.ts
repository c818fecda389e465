import { Uri, workspace } from 'vscode';
import { BLOCKY_LANGUAGE, BLOCKY_SUFFIX } from '../../app/blocky/language';
import { createFiles } from '../../app/common/files';
import type { Host } from '../../app/common/host';
import { newGameText } from '../../engine/blocky';
import { MAX_SEED } from '../../engine/common/random';
import { showDocument } from '../common/documents';
import type { Panels } from '../common/panels/panels';
import { askForGame } from './form';

/** Saves a new game under a free name and shows its board. With nowhere to save it, it opens unsaved. */
export async function newGame(host: Host, panels: Panels): Promise<void> {
  const choices = await askForGame();
  if (!choices) return;
  const content = newGameText({ ...choices, seed: Math.floor(Math.random() * MAX_SEED) }, choices.kinds);
  const folder = host.files.folderInUse();
  const [saved] = folder ? await createFiles(host, folder, 'game', { [BLOCKY_SUFFIX]: content }).catch(() => []) : [];
  const uri = saved ?? (await workspace.openTextDocument({ language: BLOCKY_LANGUAGE, content })).uri.toString();
  await showDocument(Uri.parse(uri), panels.column);
  await panels.show(uri, { takeFocus: true });
}
