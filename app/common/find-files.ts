import { isPassedOver } from './folder-walk';
import type { Sources } from './source';
import { resolvePath } from './uri';

/** Keeps a search short in a huge project. */
const MOST_FOLDERS = 1000;

/** The files with a suffix in these folders and below, the nearest first. */
export async function findFiles(workspace: Sources, folders: readonly string[], suffix: string): Promise<string[]> {
  const found: string[] = [];
  const seen = new Set<string>();
  for (let level = folders; level.length > 0;) {
    const fresh = [...new Set(level)].filter((folder) => !seen.has(folder)).slice(0, MOST_FOLDERS - seen.size);
    for (const folder of fresh) seen.add(folder);
    const listings = await Promise.all(fresh.map((folder) => workspace.list(folder)));
    const entries = listings.flatMap((listing, index) =>
      listing
        .filter(({ name, isFolder }) => !isPassedOver(name) && (isFolder || name.toLowerCase().endsWith(suffix)))
        .map(({ name, isFolder }) => ({ uri: resolvePath(fresh[index], name), isFolder })),
    );
    for (const { uri, isFolder } of entries) if (!isFolder) found.push(uri);
    level = entries.filter(({ isFolder }) => isFolder).map(({ uri }) => uri);
  }
  return found;
}
