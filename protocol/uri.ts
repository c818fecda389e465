import { URI, Utils } from 'vscode-uri';

/** One spelling for each file: `file:///C:/a` and `file:///c%3A/a` get the same key. */
export const keyOf = (uri: string): string => URI.parse(uri).toString();

export const fileNameOf = (uri: string): string => Utils.basename(URI.parse(uri));

export const folderOf = (uri: string): string => Utils.dirname(URI.parse(uri)).toString();

export const isUntitled = (uri: string): boolean => URI.parse(uri).scheme === 'untitled';

/** True for the file itself, and for anything inside it if it is a folder. Both must be keys. */
export const isAtOrUnder = (key: string, ancestor: string): boolean =>
  key === ancestor || key.startsWith(ancestor.endsWith('/') ? ancestor : `${ancestor}/`);

const WINDOWS_DRIVE = /^[a-z]:\//i;

/** Follows a path with forward slashes, relative or absolute, from a folder. */
export const resolvePath = (folder: string, path: string): string =>
  Utils.resolvePath(URI.parse(folder), WINDOWS_DRIVE.test(path) ? `/${path}` : path).toString();

/** The path from a folder to a file, as `resolvePath` takes it. */
export function relativePath(folder: string, file: string): string {
  const partsOf = (uri: string): string[] => URI.parse(keyOf(uri)).path.split('/').filter(Boolean);
  const [from, to] = [partsOf(folder), partsOf(file)];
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
