import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const made: string[] = [];
process.once('exit', () => made.forEach((folder) => rmSync(folder, { recursive: true, force: true, maxRetries: 3 })));

export function writeFiles(folder: string, files: Record<string, string | Uint8Array>) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** A scratch folder with these files, removed when the tests end. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'kodable-')));
  made.push(folder);
  writeFiles(folder, files);
  return folder;
}
