import { byKeys } from '../../common/groups';
import { nameOf, parentOf } from './file-names';
import type { Work } from './place';
import { type Layout, pupilFoldersOf } from './pupil-folders';

/** Whose work it is, as far as its path tells. */
export interface Owner {
  readonly name: string;
  readonly id: string | null;
  /** The name of their folder, if they have one. */
  readonly folder: string | null;
}

export interface Owners {
  /** One for each piece of work. */
  readonly owners: readonly (Owner | null)[];
  /** Everyone who has a folder, though it may be empty. */
  readonly withFolders: readonly Owner[];
  readonly assumption: string | null;
}

const withoutZip = (name: string): string => name.replace(/( ?\(\d+\))?\.zip$/i, '');

/** Every part of a path that could be a pupil's name, from the outside in. */
export const namesIn = ({ file, signature }: Work): string[] => [
  ...parentOf(file)
    .split('/')
    .flatMap((part) => withoutZip(part).split(' - ')),
  ...(signature === null ? [] : [signature]),
];

/** The platform's word comes first. A name before a dash counts where the folder is shared, and else the folder's. */
export function ownersOf(work: readonly Work[], layout: Layout): Owners {
  const unsent = work.filter(({ sender, kind }) => !sender && kind !== 'other');
  const sentFolders = new Set<string>();
  for (const { file } of work.filter(({ sender }) => sender))
    for (let path = parentOf(file); path !== '' && !sentFolders.has(path); path = parentOf(path)) sentFolders.add(path);

  const signed = unsent.filter(({ signature, mapFile }) => signature !== null && mapFile !== null);
  const copies = [...byKeys(signed, ({ file, mapFile }) => [`${parentOf(file)}/${mapFile}`]).values()];
  const shared = copies.filter((same) => same.some(({ signature }) => signature !== same[0].signature)).flat();
  const sharedFolders = new Set(shared.map(({ file }) => parentOf(file)));
  const signatures = new Set(shared.map(({ signature }) => signature));
  const isSigned = ({ file, signature }: Work): boolean =>
    signature !== null && (signatures.has(signature) || sharedFolders.has(parentOf(file)));

  const inFolders = unsent.filter((each) => !isSigned(each) && !sentFolders.has(parentOf(each.file)));
  const folders = layout.folders.filter((path) => !sentFolders.has(path) && !sharedFolders.has(path));
  // Beside a platform's download, a folder with no work in it is no pupil's.
  const hasFolders = inFolders.some(({ file }) => file.includes('/')) || unsent.length === 0;
  const isSent = work.some(({ sender }) => sender);
  const found = pupilFoldersOf({ ...layout, folders: hasFolders && !isSent ? folders : [] }, inFolders);
  const ownerOfFolder = (path: string): Owner => {
    const name = withoutZip(nameOf(path));
    return { name, id: null, folder: name };
  };
  const byFolder = new Map(found.paths.map((path) => [path, ownerOfFolder(path)]));
  const ownerAround = (path: string): Owner | null =>
    path === '' ? null : (byFolder.get(path) ?? ownerAround(parentOf(path)));

  const owners = work.map((each): Owner | null => {
    if (each.sender) return each.sender;
    const around = isSigned(each) ? null : ownerAround(parentOf(each.file));
    return around ?? (each.signature === null ? null : { name: each.signature, id: null, folder: null });
  });
  return { owners, withFolders: [...byFolder.values()], assumption: found.assumption };
}
