import type { FileReader } from './host';
import { uriUnder } from './uri';

/** Paths from the folder that was walked, with forward slashes, in the order that people expect: 2 before 10. */
export interface FolderContents {
  readonly files: readonly string[];
  readonly folders: readonly string[];
  /** The folders that could not be read. The walked folder itself is the empty path. */
  readonly unreadable: readonly string[];
}

/** Archives from macOS hold a `__MACOSX` folder of `._name` shadows. */
export const isPassedOver = (name: string): boolean =>
  name.startsWith('.') || name === 'node_modules' || name === '__MACOSX';

/** Finds the files with this suffix, at any depth. */
export async function walkFolder(list: FileReader['list'], folder: string, suffix: string): Promise<FolderContents> {
  const { compare } = new Intl.Collator('en', { numeric: true });
  const [files, folders, unreadable]: string[][] = [[], [], []];
  const visit = async (parent: string): Promise<void> => {
    const entries = await list(uriUnder(folder, parent));
    if (!entries) unreadable.push(parent);
    for (const { name, isFolder, isLink } of entries?.toSorted((a, b) => compare(a.name, b.name)) ?? []) {
      if (isPassedOver(name)) continue;
      const path = parent ? `${parent}/${name}` : name;
      // Links are not followed, so that no walk goes round in circles.
      if (isFolder && !isLink) {
        folders.push(path);
        await visit(path);
      } else if (name.toLowerCase().endsWith(suffix)) files.push(path);
    }
  };
  await visit('');
  return { files, folders, unreadable };
}
