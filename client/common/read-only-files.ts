import {
  Disposable,
  EventEmitter,
  type FileChangeEvent,
  FileChangeType,
  FileSystemError,
  FileType,
  type Uri,
  workspace,
} from 'vscode';
import type { Services } from './services';

/**
 * Files that are worked out, and follow each edit to the file in their query, if they name one. They are a file system,
 * and not a content provider, because a reload brings back only the tabs of files.
 */
export function provideReadOnlyFiles(
  { host, context }: Services,
  scheme: string,
  read: (uri: Uri) => Promise<string | Uint8Array>,
): void {
  const changes = new EventEmitter<FileChangeEvent[]>();
  const readFile = (uri: Uri): Promise<Uint8Array> =>
    read(uri).then((content) => (typeof content === 'string' ? new TextEncoder().encode(content) : content));
  const refuse = (uri: Uri): never => {
    throw FileSystemError.NoPermissions(uri);
  };
  const files = {
    onDidChangeFile: changes.event,
    watch: (uri: Uri) =>
      uri.query
        ? host.files.follow(uri.query, () => changes.fire([{ type: FileChangeType.Changed, uri }]))
        : Disposable.from(),
    stat: async (uri: Uri) => ({
      type: FileType.File,
      ctime: 0,
      mtime: uri.query ? Date.now() : 0,
      size: (await readFile(uri)).length,
    }),
    readFile,
    readDirectory: () => [],
    ...{ createDirectory: refuse, writeFile: refuse, delete: refuse, rename: refuse },
  };
  context.subscriptions.push(
    changes,
    workspace.registerFileSystemProvider(scheme, files, { isReadonly: true, isCaseSensitive: true }),
  );
}
