import { chmodSync, existsSync, readdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { badFile } from './source';

/** The files with this suffix at any depth, as sorted paths relative to the folder, with forward slashes. */
export function filesUnder(folder: string, suffix: string): string[] {
  const found: string[] = [];
  const visit = (relative: string): void => {
    for (const entry of readdirSync(join(folder, relative), { withFileTypes: true })) {
      // Hidden files include the `._name` shadows that macOS puts into archives.
      if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
      const path = relative + entry.name;
      if (entry.isDirectory()) visit(`${path}/`);
      else if (path.toLowerCase().endsWith(suffix)) found.push(path);
    }
  };
  try {
    visit('');
  } catch (error) {
    const { code, path = folder } = error as NodeJS.ErrnoException;
    const cause = code === 'ENOENT' ? 'There is no such folder.' : "This can't be read as a folder.";
    throw badFile(path, 'unreadable-folder', `${cause} Name a folder that holds ${suffix} files.`);
  }
  return found.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
}

/** Writes a whole file or nothing, so that a failure never leaves half of one. */
export function writeFile(file: string, content: string | Uint8Array): void {
  let draft: string | undefined;
  try {
    const existing = existsSync(file) ? statSync(file) : null;
    if (existing && !existing.isFile()) return writeFileSync(file, content);
    const target = existing ? realpathSync(file) : file;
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
