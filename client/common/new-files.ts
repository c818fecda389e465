import { FileSystemError, type Uri, workspace } from 'vscode';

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
