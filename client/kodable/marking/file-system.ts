import { Disposable, EventEmitter, type FileChangeEvent, FileSystemError, FileType, type Uri, workspace } from 'vscode';
import type { Host } from '../../../app/common/host';

export const SCHEME = 'kodable-marked';

/** It is registered at activation, so the engine loads only when a file is read. */
export function provideMarkedFiles(host: Host): Disposable {
  const readFile = async (uri: Uri): Promise<Uint8Array> => (await import('./marked-files')).readMarked(host, uri);
  const refuse = (uri: Uri): never => {
    throw FileSystemError.NoPermissions(uri);
  };
  const files = {
    onDidChangeFile: new EventEmitter<FileChangeEvent[]>().event,
    watch: () => Disposable.from(),
    stat: async (uri: Uri) => ({ type: FileType.File, ctime: 0, mtime: 0, size: (await readFile(uri)).length }),
    readFile,
    readDirectory: () => [],
    ...{ createDirectory: refuse, writeFile: refuse, delete: refuse, rename: refuse },
  };
  return workspace.registerFileSystemProvider(SCHEME, files, { isReadonly: true, isCaseSensitive: true });
}
