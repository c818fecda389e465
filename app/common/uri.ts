import { URI, Utils } from 'vscode-uri';

/** One spelling for each file: `file:///C:/a` and `file:///c%3A/a` get the same key. */
export const keyOf = (uri: string): string => URI.parse(uri).toString();

/** The same for names or paths that differ only in letter case, or in how their accents are stored. */
export const looseKeyOf = (path: string): string => path.normalize('NFD').toUpperCase();

export const fileNameOf = (uri: string): string => Utils.basename(URI.parse(uri));

export const folderOf = (uri: string): string => Utils.dirname(URI.parse(uri)).toString();

export const pathOf = (uri: string): string => URI.parse(uri).path;

export const isUntitled = (uri: string): boolean => URI.parse(uri).scheme === 'untitled';

/** True for the file itself, and for anything inside it if it is a folder. Both must be keys. */
export const isAtOrUnder = (key: string, ancestor: string): boolean =>
  key === ancestor || key.startsWith(ancestor.endsWith('/') ? ancestor : `${ancestor}/`);

/** A file or a folder that moves. Both are keys. */
export interface Rename {
  readonly from: string;
  readonly to: string;
}

/** Where a file is after some files or folders have been renamed. */
export function afterRenames(key: string, renames: readonly Rename[]): string {
  const rename = renames.find(({ from }) => isAtOrUnder(key, from));
  return rename ? rename.to + key.slice(rename.from.length) : key;
}

const WINDOWS_DRIVE = /^[a-z]:\//i;

/** A path as its own system writes it, for people to read. VS Code's storage has a drive too, under another scheme. */
export function shownPathOf(uri: string): string {
  const { scheme, authority, path } = URI.parse(uri);
  if (scheme === 'file' && authority) return `//${authority}${path}`.replaceAll('/', '\\');
  return WINDOWS_DRIVE.test(`${path.slice(1)}/`) ? path[1].toUpperCase() + path.slice(2).replaceAll('/', '\\') : path;
}

/** Follows a path with forward slashes, relative or absolute, from a folder. */
export function resolvePath(folder: string, path: string): string {
  const base = URI.parse(folder);
  const share = base.scheme === 'file' && base.authority ? `//${base.authority.toLowerCase()}/` : null;
  if (WINDOWS_DRIVE.test(path))
    return Utils.resolvePath(share ? base.with({ authority: '' }) : base, `/${path}`).toString();
  // Only the folder's own server is followed, so that a pupil's file cannot send a teacher's machine to another.
  const isOnOwnServer = share !== null && path.toLowerCase().startsWith(share);
  return Utils.resolvePath(base, isOnOwnServer ? path.slice(share.length - 1) : path).toString();
}

/** The URI of something inside a folder, whatever its name looks like. */
export const uriUnder = (folder: string, path: string): string => resolvePath(folder, `./${path}`);

/** The path from a folder to a file, as `resolvePath` takes it. */
export function relativePath(folder: string, file: string): string {
  const partsOf = (uri: string): string[] => URI.parse(keyOf(uri)).path.split('/').filter(Boolean);
  const [from, to] = [partsOf(folder), partsOf(file)];
  const [here, there] = [folder, file].map((uri) => URI.parse(keyOf(uri)).authority);
  if (here !== there && there) return ['/', there, ...to].join('/');
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  if (shared === 0 && WINDOWS_DRIVE.test(`${to[0]}/`)) return to.join('/');
  return [...from.slice(shared).map(() => '..'), ...to.slice(shared)].join('/');
}

/**
 * Follows a path that a document names. An untitled document has no folder, so its paths start from
 * the workspace's. Null if there is nowhere to start from.
 */
export function resolveFrom(documentUri: string, path: string, workspaceFolder: string | undefined): string | null {
  if (!isUntitled(documentUri)) return resolvePath(folderOf(documentUri), path);
  const isAbsolute = path.startsWith('/') || WINDOWS_DRIVE.test(path);
  const folder = workspaceFolder ?? (isAbsolute ? 'file:///' : undefined);
  return folder === undefined ? null : resolvePath(folder, path);
}
