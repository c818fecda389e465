import { languages, Uri, window, workspace } from 'vscode';
import { readPanelFile } from '../../app/common/files';
import type { Host } from '../../app/common/host';
import { settingsOf } from '../../app/common/settings';
import { type LevelAction, SOKOBAN_LANGUAGE } from '../../app/sokoban/language';
import { toSokoban } from '../../app/sokoban/messages';
import { requireUri } from '../common/commands';
import { editorsOf, showDocument } from '../common/documents';
import type { Panels } from '../common/panels/panels';

/** Without a number, it is the level at the cursor. */
export async function openLevel(
  host: Host,
  panels: Panels,
  action: LevelAction,
  file: unknown,
  number: unknown,
): Promise<void> {
  if (action !== 'play' && settingsOf(host).hideAnswers) {
    throw new Error('Solutions are hidden here. Play the level and ask for a hint.');
  }
  const uri = requireUri(file, [SOKOBAN_LANGUAGE], 'Open a Sokoban collection first.');
  const editor = editorsOf(uri).find((candidate) => candidate === window.activeTextEditor) ?? editorsOf(uri).at(0);
  const level =
    typeof number === 'number' ? { number } : { offset: editor?.document.offsetAt(editor.selection.active) ?? 0 };
  const panel = await panels.show(uri.toString(), { takeFocus: true });
  (await panel.whenReady()).line.send(toSokoban.open, { uri: uri.toString(), action, ...level });
}

/** Treats any text file as Sokoban: the one given, the plain text in the editor, or one that the user picks. */
export async function openCollection(host: Host, panels: Panels, argument: unknown): Promise<void> {
  const active = window.activeTextEditor?.document;
  const uri = argument instanceof Uri ? argument : active?.languageId === 'plaintext' ? active.uri : await pickFile();
  if (!uri) return;
  const file = await readPanelFile(host.files, uri.toString());
  if ('failure' in file) throw new Error(file.failure);
  await languages.setTextDocumentLanguage(await workspace.openTextDocument(uri), SOKOBAN_LANGUAGE);
  await showDocument(uri, panels.column);
  await panels.show(uri.toString(), { takeFocus: true });
}

async function pickFile(): Promise<Uri | undefined> {
  const filters = { 'Sokoban collections': ['sok', 'xsb', 'slc', 'txt'], 'All files': ['*'] };
  return (await window.showOpenDialog({ title: 'Open a Sokoban collection', filters }))?.[0];
}
