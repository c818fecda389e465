import { Uri, window, workspace } from 'vscode';
import { readSave, refuseToOverwrite } from '../../engine/caves/stored/save';
import type { Problem } from '../../engine/common/problem';
import { readProblem } from '../../engine/common/read-failure';
import { fileNameOf } from '../../protocol/uri';
import { readText } from '../common/files';
import { writeAtomically } from '../common/store';

const SUFFIX = 'cavesave';
const FILTERS = { 'Saved games': [SUFFIX], 'All files': ['*'] };

/** Where the last save went or came from. */
let lastFolder: Uri | undefined;

const usualFolder = (): Uri | undefined => lastFolder ?? workspace.workspaceFolders?.[0]?.uri;

const nameOf = (uri: Uri): string => fileNameOf(uri.toString());

const failure = (uri: Uri, { message }: Pick<Problem, 'message'>): Error => new Error(`${nameOf(uri)}: ${message}`);

/** Asks where to save, and gives the file's name. Null if the player changes their mind. */
export async function saveGame(title: string, save: string): Promise<string | null> {
  const folder = usualFolder();
  const stem = (title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['game']).join('-').slice(0, 40);
  const defaultUri = folder && Uri.joinPath(folder, `${stem}.${SUFFIX}`);
  const uri = await window.showSaveDialog({ title: 'Save the game', defaultUri, filters: FILTERS });
  if (!uri) return null;

  const old = await readText(uri);
  const isReplaceable = 'failure' in old && (old.failure === 'missing' || old.failure === 'too-large');
  const problem = 'text' in old ? refuseToOverwrite(old.text) : isReplaceable ? null : readProblem(old.failure);
  if (problem) throw failure(uri, problem);
  await writeAtomically(uri, save, { overwrite: true }).catch(() => {
    throw failure(uri, { message: "The game can't be saved there. Choose another folder." });
  });
  lastFolder = Uri.joinPath(uri, '..');
  return nameOf(uri);
}

export async function chooseSave(): Promise<Uri | undefined> {
  const options = { title: 'Load a saved game', openLabel: 'Load', defaultUri: usualFolder(), filters: FILTERS };
  return (await window.showOpenDialog(options))?.[0];
}

/** The text of a sound save. */
export async function readSaveFile(uri: Uri): Promise<string> {
  const content = await readText(uri);
  if ('failure' in content) throw failure(uri, readProblem(content.failure));
  const { problem } = readSave(content.text);
  if (problem) throw failure(uri, problem);
  lastFolder = Uri.joinPath(uri, '..');
  return content.text;
}
