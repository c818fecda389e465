import { workspace } from 'vscode';
import { newGameText } from '../../engine/blocky/file/print';
import { MAX_SEED } from '../../engine/common/random';
import { BLOCKY_LANGUAGE, BLOCKY_SUFFIX } from '../../protocol/blocky/language';
import { showDocument } from '../common/documents';
import { createFiles, folderInUse } from '../common/new-files';
import type { Panels } from '../common/panels/panels';
import { askForGame } from './form';

/** Saves a new game under a free name and shows its board. With nowhere to save it, it opens unsaved. */
export async function newGame(panels: Panels): Promise<void> {
  const choices = await askForGame();
  if (!choices) return;
  const content = newGameText({ ...choices, seed: Math.floor(Math.random() * MAX_SEED) }, choices.kinds);
  const folder = folderInUse();
  const [saved] = folder ? await createFiles(folder, 'game', { [BLOCKY_SUFFIX]: content }).catch(() => []) : [];
  const uri = saved ?? (await workspace.openTextDocument({ language: BLOCKY_LANGUAGE, content })).uri;
  await showDocument(uri, panels.current?.view.viewColumn);
  await panels.show(uri, { takeFocus: true });
}
