import { FileSystemError, Uri, window, workspace } from 'vscode';
import { openDocumentAt } from './documents';
import { writeAtomically } from './store';

/** Fails if it cannot tell, so that nothing is ever written over a file that could not be seen. */
export async function isTaken(uri: Uri): Promise<boolean> {
  try {
    await workspace.fs.stat(uri);
    return true;
  } catch (error) {
    if (error instanceof FileSystemError && error.code === 'FileNotFound') return false;
    throw error;
  }
}

export const canWriteTo = (uri: Uri): boolean => workspace.fs.isWritableFileSystem(uri.scheme) !== false;

/** Where new files go: the active file's workspace folder, or else the first that can be written. */
export function folderInUse(): Uri | undefined {
  const active = window.activeTextEditor?.document.uri;
  const folders = [active && workspace.getWorkspaceFolder(active), ...(workspace.workspaceFolders ?? [])];
  return folders.find((folder) => folder && canWriteTo(folder.uri))?.uri;
}

/** Makes a file for each suffix, named `STEM`, or `STEM-2` and so on if any of them is taken. */
export async function createFiles(
  folder: Uri,
  stem: string,
  textBySuffix: Readonly<Record<string, string>>,
): Promise<Uri[]> {
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? stem : `${stem}-${copy}`;
    const files = Object.entries(textBySuffix).map(([suffix, text]) => ({
      uri: Uri.joinPath(folder, name + suffix),
      text,
    }));
    // A file that was deleted may still be open, with work in it.
    const taken = await Promise.all(files.map(async ({ uri }) => openDocumentAt(uri) !== undefined || isTaken(uri)));
    if (taken.includes(true)) continue;
    for (const { uri, text } of files) await writeAtomically(uri, text, { overwrite: false });
    return files.map(({ uri }) => uri);
  }
}
