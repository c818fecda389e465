import type { Host } from '../../common/host';
import { keyOf } from '../../common/uri';
import type { LessonLink } from '../messages';
import { type Course, courseFileIn, type CourseReader, type Lesson, readCourse, readLesson } from './course';
import { foldersAbove } from './rules';

/** Where the built-in lessons go in a folder that holds other things. */
export const COURSE_FOLDER = 'kodable-lessons';

/** Only the folder is remembered. All progress is in its files. */
export const FOLDER_KEY = 'kodable.lessons.folder';

/** The folders that are known to be courses even without a course.json: the one chosen here, and the open ones. */
export const courseFolders = ({ files, store }: Host): string[] =>
  [store.forWorkspace.get<string>(FOLDER_KEY) ?? [], files.folders()].flat();

/** The lesson whose program or map this is. */
export function lessonIn({ lessons }: Course, uri: string): Lesson | undefined {
  const key = keyOf(uri);
  return lessons.find(({ program, map }) => key === program || key === map);
}

/** A file's course is that of the nearest course.json above it, or else the widest of `known`, or else its folder. */
export async function courseAround(
  files: CourseReader,
  uri: string,
  known: readonly string[] = [],
): Promise<Course | null> {
  const folders = foldersAbove(uri);
  if (folders.length === 0) return null;
  for (const folder of folders) if (await courseFileIn(files, folder)) return readCourse(files, folder);
  const own = await readCourse(files, folders[0]);
  const wider = folders.slice(1).findLast((folder) => known.map(keyOf).includes(folder));
  return wider && lessonIn(own, uri) && !own.isBuiltIn ? readCourse(files, wider) : own;
}

/** The lesson to offer after a win, passing over any whose map is gone. Null after the last, or for another file. */
export async function nextLesson(
  files: CourseReader,
  program: string,
  known: readonly string[] = [],
): Promise<LessonLink | null> {
  const course = await courseAround(files, program, known);
  const lesson = course && lessonIn(course, program);
  for (const next of lesson ? course.lessons.slice(course.lessons.indexOf(lesson) + 1) : []) {
    const { result, isMissing } = await readLesson(files, next);
    if (!isMissing) return { uri: next.program, title: result.title };
  }
  return null;
}
