import { t, tLesson } from '../../../engine/common/translation';
import { COURSE_FILE, PROGRAM_SUFFIX, rewordTask } from '../../../engine/kodable';
import { isMissing, namesIn, textAt } from '../../common/files';
import type { Files } from '../../common/host';
import { relativePath, shownPathOf, uriUnder } from '../../common/uri';
import { builtInFolder, readCourse } from './course';
import { COURSE_FOLDER } from './find-course';

/** Where the built-in lessons go: into a folder of their own, unless this one is empty or already theirs. */
export async function builtInHomeIn(files: Files, folder: string): Promise<string> {
  const isEmpty = (await namesIn(files, folder)).length === 0;
  const isTheirs = (await readCourse(files, folder)).isBuiltIn;
  return isEmpty || isTheirs ? folder : uriUnder(folder, COURSE_FOLDER);
}

/** For a folder that the user chose. If it is a course, it is used as it is. */
export async function homeIn(files: Files, folder: string): Promise<string> {
  const { file, lessons } = await readCourse(files, folder);
  const isCourse = file !== null || lessons.some(({ id }) => !id.startsWith(`${COURSE_FOLDER}/`));
  return isCourse ? folder : builtInHomeIn(files, folder);
}

/** Gives a folder the built-in course, or only these of its files. It never touches a file that is there. */
export async function copyBuiltIn(files: Files, folder: string, only?: readonly string[]): Promise<void> {
  const original = builtInFolder(files.examples);
  const copy = async (path: string): Promise<void> => {
    const to = uriUnder(folder, path);
    const text = (await isMissing(files, to)) ? await textAt(files, uriUnder(original, path)) : null;
    if (text === null) return;
    // A task is read in the editor. Titles are translated as they are shown, so maps are the same in every language.
    await files.write(to, path.endsWith(PROGRAM_SUFFIX) ? rewordTask(text, tLesson) : text, { overwrite: false });
  };
  const { lessons } = await readCourse(files, original);
  const all = lessons.flatMap(({ map, program }) => [map, program].map((uri) => relativePath(original, uri)));
  const paths = only?.map((uri) => relativePath(folder, uri)) ?? [COURSE_FILE, ...all];
  await Promise.all(paths.map(copy)).catch((cause: unknown) => {
    throw new Error(
      t("The lessons can't be copied to {path}. Choose a folder that you may write to.", { path: shownPathOf(folder) }),
      {
        cause,
      },
    );
  });
}
