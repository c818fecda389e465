import { statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { URI } from 'vscode-uri';
import type { Files } from '../common/files';
import { readTextFile } from './read-file';

function pathOf(uri: string): string | null {
  const parsed = URI.parse(uri);
  return parsed.scheme === 'file' ? parsed.fsPath : null;
}

export const disk: Files = {
  read(uri) {
    const path = pathOf(uri);
    const read = path === null ? 'missing' : readTextFile(path);
    return Promise.resolve(typeof read === 'string' ? { failure: read } : { text: read.text });
  },

  async list(uri) {
    const entries = await readdir(pathOf(uri) ?? '', { withFileTypes: true }).catch(() => []);
    return entries.map((entry) => ({ name: entry.name, isFolder: entry.isDirectory() }));
  },

  stamp(uri) {
    try {
      const stats = statSync(pathOf(uri) ?? '', { throwIfNoEntry: false });
      return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : 'missing';
    } catch {
      return 'unreadable';
    }
  },
};
