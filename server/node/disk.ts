import { type Dirent, lstatSync, statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { URI } from 'vscode-uri';
import type { FileReader } from '../../app/common/host';
import type { Files } from '../common/files';
import { readTextFile } from './read-file';

function pathOf(uri: string): string | null {
  const parsed = URI.parse(uri);
  return parsed.scheme === 'file' ? parsed.fsPath : null;
}

/** Windows lists OneDrive's folders as links, and only a second look tells them from real ones. */
const isFolder = (parent: string, entry: Dirent): boolean =>
  entry.isDirectory() ||
  (entry.isSymbolicLink() && lstatSync(join(parent, entry.name), { throwIfNoEntry: false })?.isDirectory() === true);

export const listOnDisk: FileReader['list'] = (uri) => {
  const folder = pathOf(uri) ?? '';
  return readdir(folder, { withFileTypes: true })
    .then((entries) => entries.map((entry) => ({ name: entry.name, isFolder: isFolder(folder, entry) })))
    .catch(() => null);
};

export const disk: Files & FileReader = {
  read(uri: string) {
    const path = pathOf(uri);
    const read = path === null ? 'missing' : readTextFile(path);
    return Promise.resolve(typeof read === 'string' ? { failure: read } : { text: read.text });
  },

  list: async (uri) => [...((await listOnDisk(uri)) ?? [])],

  stamp(uri) {
    try {
      const stats = statSync(pathOf(uri) ?? '', { throwIfNoEntry: false });
      return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : 'missing';
    } catch {
      return 'unreadable';
    }
  },
};
