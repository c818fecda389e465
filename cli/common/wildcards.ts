import { type Dirent, existsSync, readdirSync, statSync } from 'node:fs';
import { join, parse, sep } from 'node:path';
import { globSync } from 'tinyglobby';

const WILDCARD = /[*?]/;

/** Only `*` and `?` are special, since folders have names such as `Class (2) [late]`. */
const asPattern = (part: string): string => part.replace(/[()[\]{}!+@|\\]/g, '\\$&').replace(/\*+/g, '*');

/** Lists a link as what it leads to. tinyglobby never matches a linked folder, and OneDrive's folders are links. */
const listThroughLinks = (folder: string): Dirent[] =>
  readdirSync(folder, { withFileTypes: true }).map((entry) => {
    const path = join(folder, entry.name);
    return entry.isSymbolicLink() && existsSync(path) ? Object.assign(statSync(path), entry) : entry;
  });

/** Windows' shells leave `*.kdbl` for the program to expand. A name that matches nothing is kept, to be reported. */
export function expandWildcards(name: string): string[] {
  const { root } = parse(name);
  const parts = name.slice(root.length).replaceAll(sep, '/').split('/');
  const first = parts.findIndex((part) => WILDCARD.test(part));
  if (first < 0 || existsSync(name)) return [name];
  const folder = join(root, ...parts.slice(0, first));
  const matches = globSync(parts.slice(first).map(asPattern).join('/'), {
    cwd: folder,
    fs: { readdirSync: listThroughLinks as unknown as typeof readdirSync },
    caseSensitiveMatch: false,
    expandDirectories: false,
    onlyFiles: false,
    onlyDirectories: parts.at(-1) === '',
  });
  return matches.length > 0 ? matches.map((match) => join(folder, match.replace(/\/$/, ''))).sort() : [name];
}
