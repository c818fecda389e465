import { t } from '../../common/translation';
import { parentOf } from './file-names';
import { folded, lessonOf, shown } from './lessons';
import type { Work } from './place';

/** The folders and zips that the work came in. All are paths from the marked folder. */
export interface Layout {
  readonly folders: readonly string[];
  /** The zips, and each of several folders that are marked together. Any may hold a whole class. */
  readonly bundles: ReadonlySet<string>;
  /** The zips that the player saved, each with a folder that is named after its pupil. */
  readonly handIns: ReadonlySet<string>;
  /** By folder, what the player's note in it says. */
  readonly variants: ReadonlyMap<string, PlayedVariant>;
}

export interface PlayedVariant {
  readonly variant: number;
  /** Worked out under SCORM, and not typed by the pupil. */
  readonly isFromPlatform: boolean;
}

interface Folder {
  readonly path: string;
  readonly name: string;
  readonly folders: Folder[];
  /** How many programs are in it, at any depth. */
  work: number;
  readonly lessons: Set<string>;
}

const WEEK =
  /^(week|wk|lesson|unit|term|day|session|chapter|homework|hw|assignment|task|lab|semana|semaine|woche)[\s_-]*\d+\b/i;

function treeOf(paths: readonly string[], work: readonly Work[]): Folder {
  const byPath = new Map<string, Folder>();
  const folderAt = (path: string): Folder => {
    const known = byPath.get(path);
    if (known) return known;
    const folder = { path, name: path.split('/').at(-1) ?? '', folders: [], work: 0, lessons: new Set<string>() };
    byPath.set(path, folder);
    if (path !== '') folderAt(parentOf(path)).folders.push(folder);
    return folder;
  };
  paths.forEach(folderAt);
  for (const { file, mapFile } of work) {
    for (let path = parentOf(file); path !== ''; path = parentOf(path)) {
      const folder = folderAt(path);
      folder.work++;
      if (mapFile !== null) folder.lessons.add(mapFile);
    }
  }
  return folderAt('');
}

const isNamedAfterItsLessons = ({ name, lessons }: Folder): boolean =>
  lessons.size > 0 && [...lessons].every((file) => folded(lessonOf(file)).split('/').includes(folded(name)));

/** The folders in it that could be pupils'. */
const candidatesIn = ({ folders }: Folder): Folder[] =>
  folders.flatMap((folder) => {
    if (folder.work === 0) return [];
    return WEEK.test(folder.name) || isNamedAfterItsLessons(folder) ? candidatesIn(folder) : folder;
  });

function isWrapper(folder: Folder): boolean {
  const candidates = candidatesIn(folder);
  const deeper = candidates.reduce((sum, { work }) => sum + work, 0);
  return deeper === folder.work ? deeper > 0 : candidates.length > 1 && deeper > folder.work - deeper;
}

/** The most folders, among these, that hold one same lesson. */
function mostSharing(folders: readonly Folder[]): number {
  const counts = new Map<string, number>();
  for (const { lessons } of folders) for (const lesson of lessons) counts.set(lesson, (counts.get(lesson) ?? 0) + 1);
  return Math.max(0, ...counts.values());
}

/** Topics each have lessons of their own, and classes each have the same lesson many times over. */
function areTopicsOrClasses(folders: readonly Folder[]): boolean {
  if (folders.length < 2 || !folders.every(isWrapper)) return false;
  const sharing = folders.map((folder) => mostSharing(candidatesIn(folder)));
  return mostSharing(folders) === 1 ? sharing.some((count) => count > 1) : sharing.every((count) => count > 2);
}

export interface PupilFolders {
  readonly paths: readonly string[];
  /** What was assumed, where the folders could be read in two ways. */
  readonly assumption: string | null;
}

/** Finds the pupils' folders: the first level at which the folders differ, other than by week, topic or class. */
export function pupilFoldersOf({ folders: paths, bundles, handIns }: Layout, work: readonly Work[]): PupilFolders {
  const groups: Folder[] = [];
  const isGroup = (folder: Folder): boolean =>
    WEEK.test(folder.name) || (bundles.has(folder.path) && isWrapper(folder) && candidatesIn(folder).length > 1);
  function pupilsIn({ folders }: Folder): Folder[] {
    const active = folders.filter((folder) => folder.work > 0);
    const areGroups = active.length > 0 && (active.every(isNamedAfterItsLessons) || areTopicsOrClasses(active));
    return (areGroups ? active : folders).flatMap((folder) => {
      if (handIns.has(folder.path)) return folder.folders;
      if (!areGroups && !isGroup(folder)) return folder;
      const pupils = pupilsIn(folder);
      if (pupils.length > 0) groups.push(folder);
      return pupils;
    });
  }

  let parent = treeOf(paths, work);
  const isPassed = ([only, ...others]: Folder[]): boolean =>
    others.length === 0 && isWrapper(only) && !handIns.has(only.path);
  while (parent.folders.length > 0 && isPassed(parent.folders)) parent = parent.folders[0];
  const pupils = pupilsIn(parent);
  return { paths: pupils.map(({ path }) => path), assumption: assumptionOf(parent, groups, pupils) };
}

function assumptionOf(parent: Folder, groups: readonly Folder[], pupils: readonly Folder[]): string | null {
  const active = pupils.filter(({ work }) => work > 0);
  if (active.length === 1 && candidatesIn(active[0]).length > 1) {
    const folder = shown(active[0].path);
    return t('{folder} is taken to be one pupil. If it is a class, mark that folder itself.', { folder });
  }
  if (groups.length > 1) {
    const [first, second] = groups.map(({ path }) => shown(path));
    return t('The pupils are taken to be the folders inside those such as {first} and {second}, joined by name.', {
      first,
      second,
    });
  }
  const { path } = groups.at(0) ?? parent;
  if (path === '' || active.length === 0) return null;
  const folder = shown(path);
  return t("Each folder in {folder} is taken to be a pupil. If it is one pupil's own folder, every row is theirs.", {
    folder,
  });
}
