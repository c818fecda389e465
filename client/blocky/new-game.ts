import { Uri, workspace } from 'vscode';
import { newGameText } from '../../engine/blocky/file/print';
import { MAX_SEED } from '../../engine/common/random';
import { BLOCKY_LANGUAGE, BLOCKY_SUFFIX } from '../../protocol/blocky/language';
import { openDocumentAt, showDocument } from '../common/documents';
import { canWriteTo, isTaken } from '../common/new-files';
import type { Panels } from '../common/panels/panels';
import { askForGame } from './form';

/** Saves a new game under a free name and shows its board. With nowhere to save it, it opens unsaved. */
export async function newGame(panels: Panels): Promise<void> {
  const choices = await askForGame();
  if (!choices) return;
  const content = newGameText({ ...choices, seed: Math.floor(Math.random() * MAX_SEED) }, choices.kinds);
  const folder = workspace.workspaceFolders?.find(({ uri }) => canWriteTo(uri));
  const saved = folder && (await saveIn(folder.uri, content).catch(() => undefined));
  const uri = saved ?? (await workspace.openTextDocument({ language: BLOCKY_LANGUAGE, content })).uri;
  await showDocument(uri, panels.current?.view.viewColumn);
  await panels.show(uri, { takeFocus: true });
}

async function saveIn(folder: Uri, content: string): Promise<Uri> {
  for (let copy = 1; ; copy++) {
    const uri = Uri.joinPath(folder, (copy === 1 ? 'game' : `game-${copy}`) + BLOCKY_SUFFIX);
    // A file that was deleted may still be open, with moves in it.
    if (openDocumentAt(uri) || (await isTaken(uri))) continue;
    await workspace.fs.writeFile(uri, new TextEncoder().encode(content));
    return uri;
  }
}
