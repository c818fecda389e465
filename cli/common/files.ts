import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { URI } from 'vscode-uri';
import { badFile } from './source';

export const uriOfPath = (path: string): string => URI.file(resolve(path)).toString();

/** Windows' shells leave `*.kdbl` for the program to expand. A name that matches nothing is kept, to be reported. */
export function expandWildcards(name: string): string[] {
  if (!/[*?]/.test(basename(name)) || existsSync(name) || !existsSync(dirname(name))) return [name];
  const source = basename(name)
    .replace(/[^\w*?]/g, '\\$&')
    .replace(/\*+/g, '.*')
    .replaceAll('?', '.');
  const pattern = new RegExp(`^(?!\\.)${source}$`, 'i');
  const matches = readdirSync(dirname(name)).filter((entry) => pattern.test(entry));
  return matches.length > 0 ? matches.sort().map((entry) => join(dirname(name), entry)) : [name];
}

/** Writes a whole file or nothing, so that a failure never leaves half of one. */
export function writeFile(file: string, content: string | Uint8Array): void {
  let draft: string | undefined;
  try {
    const existing = existsSync(file) ? statSync(file) : null;
    if (existing && !existing.isFile()) return writeFileSync(file, content);
    const target = existing ? realpathSync(file) : file;
    // A rename would replace even a read-only file.
    if (existing) accessSync(target, constants.W_OK);
    draft = `${target}.${process.pid}.tmp`;
    writeFileSync(draft, content);
    if (existing) chmodSync(draft, existing.mode);
    renameSync(draft, target);
  } catch (error) {
    if (draft && existsSync(draft)) rmSync(draft);
    const isFolderMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    const advice = isFolderMissing ? 'Its folder does not exist.' : 'Check that it is a file that you may change.';
    throw badFile(file, 'unwritable-file', `This file can't be written. ${advice}`);
  }
}
