import { folded, shown } from './lessons';

/** A program, or a file that was meant to be one. */
export interface HandedIn {
  readonly file: string;
  readonly lesson: string | null;
}

export interface ClassList {
  readonly pupils: readonly string[];
  readonly pupilOf: (file: string) => string | null;
  /** What was assumed, where the folders could be read in two ways. */
  readonly assumption: string | null;
}

const nameOf = (folder: string): string => folder.split('/').at(-2) ?? '';

/**
 * Finds the pupils' folders: the first level at which the folders differ. All paths are from the marked folder.
 * `teacherFolder` is the folder of maps, if it lies inside.
 */
export function rollOf(
  allFolders: readonly string[],
  work: readonly HandedIn[],
  teacherFolder: string | null,
): ClassList {
  // From here on a folder ends in a slash, and the marked one is empty.
  const workIn = (folder: string): HandedIn[] => work.filter(({ file }) => file.startsWith(folder));
  const isTeachers = (folder: string): boolean =>
    teacherFolder !== null &&
    (`${teacherFolder}/` === folder ||
      (teacherFolder.startsWith(folder) && workIn(folder).length === workIn(`${teacherFolder}/`).length));
  const foldersIn = (parent: string): string[] =>
    allFolders
      .filter((path) => path.startsWith(parent) && !path.includes('/', parent.length))
      .map((path) => `${path}/`)
      .filter((folder) => !isTeachers(folder));

  const isNamedAfterItsLessons = (folder: string): boolean => {
    const lessons = workIn(folder).flatMap(({ lesson }) => lesson ?? []);
    return (
      lessons.length > 0 &&
      lessons.every((lesson) =>
        folded(lesson)
          .split('/')
          .includes(folded(nameOf(folder))),
      )
    );
  };
  const foldersOfWorkIn = (parent: string): string[] =>
    foldersIn(parent).filter((folder) => workIn(folder).length > 0 && !isNamedAfterItsLessons(folder));
  const isWrapper = (folder: string): boolean => {
    const deeper = foldersOfWorkIn(folder).flatMap(workIn).length;
    const own = foldersIn(folder).flatMap(workIn).length - deeper + looseIn(folder);
    return own === 0 ? deeper > 0 : foldersOfWorkIn(folder).length > 1 && deeper > own;
  };
  const looseIn = (folder: string): number =>
    workIn(folder).filter(({ file }) => !file.includes('/', folder.length)).length;

  let parent = '';
  let folders = foldersIn(parent);
  while (folders.length === 1 && isWrapper(folders[0])) {
    parent = folders[0];
    folders = foldersIn(parent);
  }

  const active = folders.filter((folder) => workIn(folder).length > 0);
  const mayBeAClass = active.length === 1 && foldersOfWorkIn(active[0]).length > 1 ? active[0] : null;
  const pupils = folders.map(nameOf);
  const pupilOf = (file: string): string | null => pupils[folders.findIndex((each) => file.startsWith(each))] ?? null;
  return { pupils, pupilOf, assumption: assumptionOf(parent, mayBeAClass) };
}

function assumptionOf(parent: string, mayBeAClass: string | null): string | null {
  const named = (folder: string): string => shown(folder.slice(0, -1));
  if (mayBeAClass) return `${named(mayBeAClass)} is taken to be one pupil. If it is a class, mark that folder itself.`;
  if (parent === '') return null;
  return `Each folder in ${named(parent)} is taken to be a pupil. If it is one pupil's own folder, every row is theirs.`;
}
