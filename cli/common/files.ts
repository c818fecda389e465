import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { URI } from 'vscode-uri';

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
