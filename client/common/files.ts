import type { Tab, TextDocument } from 'vscode';
import {
  Disposable,
  env,
  FileSystemError,
  FileType,
  RelativePattern,
  TabInputTextDiff,
  UIKind,
  Uri,
  window,
  workspace,
} from 'vscode';
import type { FileContent, FolderEntry } from '../../app/common/host';
import { afterRenames, isAtOrUnder, isUntitled, looseKeyOf } from '../../app/common/uri';
import { decodeText } from '../../engine/common/encoding';
import { MAX_FILE_BYTES } from '../../engine/common/limits';
import type { ReadFailure } from '../../engine/common/read-failure';
import { openDocumentAt, sameUri } from './documents';

/** A file's text through the workspace, so that it works in a browser too: its open buffer first. */
export async function readText(uri: Uri): Promise<FileContent> {
  const document = openDocumentAt(uri) ?? (await unsavedInOtherCase(uri));
  if (document && isUnsaved(document)) return { text: document.getText() };
  try {
    const { type, size } = await workspace.fs.stat(uri);
    // VS Code keeps a document for minutes after its tab has closed, and may not reload it meanwhile.
    if (document && isShown(uri)) return { text: document.getText() };
    if (type & FileType.Directory) return { failure: 'folder' };
    if (!(type & FileType.File)) return { failure: 'unreadable' };
    if (size > MAX_FILE_BYTES) return { failure: 'too-large' };
    return { text: decodeText(await workspace.fs.readFile(uri)).text };
  } catch (error) {
    if (meansMissing(error)) return { failure: 'missing' };
    return document ? { text: document.getText() } : { failure: 'unreadable' };
  }
}

/** A saved file's bytes, unless it has more than `most`. */
export async function readBytes(uri: Uri, most: number): Promise<Uint8Array | ReadFailure> {
  try {
    return (await workspace.fs.stat(uri)).size > most ? 'too-large' : await workspace.fs.readFile(uri);
  } catch (error) {
    return meansMissing(error) ? 'missing' : 'unreadable';
  }
}

/** On Windows and macOS, `load "Meadow.map"` names the open `meadow.map`. Elsewhere they are two files. */
async function unsavedInOtherCase(uri: Uri): Promise<TextDocument | undefined> {
  const document = workspace.textDocuments.find((open) => open.isDirty && followedKey(open.uri) === followedKey(uri));
  if (!document) return undefined;
  const stampOf = (file: Uri): Thenable<string | null> =>
    workspace.fs.stat(file).then(
      ({ ctime, mtime, size }) => `${ctime} ${mtime} ${size}`,
      () => null,
    );
  const [named, open] = await Promise.all([uri, document.uri].map(stampOf));
  return named !== null && named === open ? document : undefined;
}

const meansMissing = (error: unknown): boolean =>
  error instanceof FileSystemError && ['FileNotFound', 'FileNotADirectory'].includes(error.code);

export const isMissing = async (uri: Uri): Promise<boolean> => workspace.fs.stat(uri).then(() => false, meansMissing);

export const isUnsaved = (document: TextDocument): boolean => document.isDirty || document.isUntitled;

/** True if the file has a tab. The old side of a comparison does not count. */
export function isShown(uri: Uri): boolean {
  const fileOf = ({ input }: Tab): Uri | undefined =>
    input instanceof TabInputTextDiff ? input.modified : (input as { uri?: Uri } | undefined)?.uri;
  return window.tabGroups.all.some(({ tabs }) => tabs.some((tab) => sameUri(fileOf(tab), uri)));
}

/** As on vscode.dev. A browser lends only the file that the user chose, and cannot rename a folder. */
export const isOnlyBrowser = (): boolean => env.uiKind === UIKind.Web && env.remoteName === undefined;

export const draftBeside = (uri: Uri): Uri => uri.with({ path: `${uri.path}.${crypto.randomUUID().slice(0, 8)}.tmp` });

/** Writes a whole file or nothing, which a browser sees to by itself. */
export async function writeWhole(uri: Uri, bytes: Uint8Array, options: { overwrite: boolean }): Promise<void> {
  if (isOnlyBrowser()) {
    if (!options.overwrite && !(await isMissing(uri))) throw FileSystemError.FileExists(uri);
    return workspace.fs.writeFile(uri, bytes);
  }
  const draft = draftBeside(uri);
  await workspace.fs.writeFile(draft, bytes);
  try {
    await workspace.fs.rename(draft, uri, options);
  } catch (error) {
    await workspace.fs.delete(draft).then(undefined, () => undefined);
    throw error;
  }
}

export const listFolder = async (uri: Uri): Promise<FolderEntry[] | null> =>
  workspace.fs.readDirectory(uri).then(
    (entries) =>
      entries.map(([name, type]) => ({
        name,
        isFolder: (type & FileType.Directory) !== 0,
        isLink: (type & FileType.SymbolicLink) !== 0,
      })),
    () => null,
  );

/** Who follows each file, whatever the case and accents of its URI, since those may all name one file. */
const followers = new Map<string, Set<() => void>>();
/** Watchers for folders outside the workspace, with how many files use each. */
const outsideFolders = new Map<string, { watcher: Disposable; users: number }>();
let listening: Disposable | undefined;

const followedKey = (uri: Uri): string => looseKeyOf(uri.toString(true));

/** Calls back whenever `readText` may give something new: an edit, a revert, or a change on disk. */
export function followFile(uri: Uri, onChange: () => void): Disposable {
  const key = followedKey(uri);
  const listener = (): void => onChange();
  const listeners = followers.get(key) ?? new Set();
  followers.set(key, listeners.add(listener));
  listening ??= listen();
  const outside =
    workspace.getWorkspaceFolder(uri) || isUntitled(uri.toString()) ? undefined : watchOutside(Uri.joinPath(uri, '..'));
  return new Disposable(() => {
    listeners.delete(listener);
    outside?.dispose();
    if (listeners.size === 0) followers.delete(key);
    if (followers.size > 0) return;
    listening?.dispose();
    listening = undefined;
  });
}

function notifyKey(key: string): void {
  for (const listener of [...(followers.get(key) ?? [])]) listener();
}

const notify = (uri: Uri): void => notifyKey(followedKey(uri));

/** When a folder comes or goes, the only event is the folder's own. */
function notifyAllUnder(uri: Uri): void {
  const changed = followedKey(uri);
  for (const key of [...followers.keys()]) if (isAtOrUnder(key, changed)) notifyKey(key);
}

function watch(pattern: string | RelativePattern): Disposable {
  const watcher = workspace.createFileSystemWatcher(pattern);
  return Disposable.from(
    watcher.onDidChange(notify),
    watcher.onDidCreate(notifyAllUnder),
    watcher.onDidDelete(notifyAllUnder),
    watcher,
  );
}

function listen(): Disposable {
  return Disposable.from(
    watch('**'),
    workspace.onDidChangeTextDocument(
      ({ document, contentChanges }) => (contentChanges.length > 0 || document.isDirty) && notify(document.uri),
    ),
    // The editor's own operations are known at once, and also where nothing watches.
    workspace.onDidDeleteFiles(({ files }) => files.forEach(notifyAllUnder)),
    workspace.onDidRenameFiles(({ files }) =>
      files.flatMap(({ oldUri, newUri }) => [oldUri, newUri]).forEach(notifyAllUnder),
    ),
    workspace.onDidOpenTextDocument((document) => notify(document.uri)),
    workspace.onDidCloseTextDocument((document) => notify(document.uri)),
  );
}

function watchOutside(folder: Uri): Disposable {
  const key = folder.toString();
  const entry = outsideFolders.get(key) ?? { watcher: watch(new RelativePattern(folder, '*')), users: 0 };
  outsideFolders.set(key, entry);
  entry.users++;
  return new Disposable(() => {
    if (--entry.users === 0 && outsideFolders.delete(key)) entry.watcher.dispose();
  });
}

/** Hears of each rename in the editor, with a function from a file's old URI to its new one. */
export const onRename = (listener: (moved: (uri: string) => string) => void): Disposable =>
  workspace.onDidRenameFiles(({ files }) => {
    const renames = files.map(({ oldUri, newUri }) => ({ from: oldUri.toString(), to: newUri.toString() }));
    listener((uri) => afterRenames(uri, renames));
  });
