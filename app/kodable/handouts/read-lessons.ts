import type { Problem } from '../../../engine/common/problem';
import { readProblem } from '../../../engine/common/read-failure';
import { START_OF_TEXT } from '../../../engine/common/text';
import { t } from '../../../engine/common/translation';
import { quoted } from '../../../engine/common/words';
import { MAP_SUFFIX, parseProgram, PROGRAM_SUFFIX, withSuffix } from '../../../engine/kodable';
import { textAt } from '../../common/files';
import { walkFolder } from '../../common/folder-walk';
import type { FileReader } from '../../common/host';
import type { FileProblems } from '../../common/publishing';
import { fileNameOf, folderOf, relativePath, uriUnder } from '../../common/uri';
import { findMap, isProgram, namesakesOf } from '../find-map';
import { type Course, isForeignMap, type Lesson, MOST_FOLDERS_DEEP } from '../lessons/course';

/** Without a span, it is a problem of the whole text. */
export const aboutText = (
  severity: Problem['severity'],
  code: string,
  message: string,
  span = START_OF_TEXT,
): Problem => ({
  severity,
  code,
  message,
  span,
});

/** A problem with a file as a whole. */
export const aboutFile = (uri: string, severity: Problem['severity'], code: string, message: string): FileProblems => ({
  uri,
  text: '',
  problems: [aboutText(severity, code, message)],
});

/** A map and the starter of its name, given either. */
export async function lessonAt(files: FileReader, uri: string): Promise<Lesson> {
  const beside = async (suffix: string): Promise<string> => {
    const path = withSuffix(fileNameOf(uri), suffix);
    const place = { path, uri: uriUnder(folderOf(uri), path) };
    const namesakes = await namesakesOf(files, place);
    return namesakes.length === 1 ? namesakes[0] : place.uri;
  };
  const [map, program] = isProgram(uri) ? [await beside(MAP_SUFFIX), uri] : [uri, await beside(PROGRAM_SUFFIX)];
  return { id: withSuffix(fileNameOf(map), '').replace(/^\.+/, '') || 'map', map, program };
}

/** As `lessonAt`, but a program's `load` line is followed. */
export async function loadedLessonAt(files: FileReader, uri: string): Promise<Lesson> {
  const lesson = await lessonAt(files, uri);
  if (!isProgram(uri)) return lesson;
  const { uri: map = lesson.map } = await findMap(files, uri, parseProgram((await textAt(files, uri)) ?? ''));
  return { ...lesson, map };
}

/** A warning for each map that is left out because of where it lies. */
export async function mapsTooDeep(
  files: FileReader,
  { folder, deepFolders }: Pick<Course, 'folder' | 'deepFolders'>,
): Promise<FileProblems[]> {
  const found: FileProblems[] = [];
  for (const deep of deepFolders)
    for (const path of (await walkFolder((uri) => files.list(uri), deep, MAP_SUFFIX)).files) {
      const uri = uriUnder(deep, path);
      if (await isForeignMap(files, uri)) continue;
      const message = t('{shown} lies more than {most} folders deep, so it is no lesson. Move it up.', {
        shown: quoted(relativePath(folder, uri), 60),
        most: MOST_FOLDERS_DEEP,
      });
      found.push(aboutFile(uri, 'warning', 'lesson-too-deep', message));
    }
  return found;
}

export async function courseProblems(
  files: FileReader,
  course: Pick<Course, 'folder' | 'deepFolders' | 'file' | 'problems' | 'lessons'>,
): Promise<FileProblems[]> {
  const ofFile = course.file ? [{ ...course.file, problems: course.problems }] : [];
  const found = [...ofFile, ...(await mapsTooDeep(files, course))];
  if (course.lessons.length > 0) return found;
  const message = t('There are no lessons here. Add a {mapSuffix} file, or choose another folder.', {
    mapSuffix: MAP_SUFFIX,
  });
  return [...found, aboutFile(course.folder, 'error', 'no-lessons', message)];
}

export interface LessonTexts extends Lesson {
  readonly mapText: string;
  /** Null if it has none. */
  readonly starter: string | null;
}

/** The lessons that can be read, and why the others can't. */
export async function readTexts(
  files: FileReader,
  { lessons, problems }: Pick<Course, 'lessons' | 'problems'>,
): Promise<{ lessons: LessonTexts[]; found: FileProblems[] }> {
  const [read, found]: [LessonTexts[], FileProblems[]] = [[], []];
  for (const lesson of lessons) {
    const [map, starter] = await Promise.all([files.read(lesson.map), files.read(lesson.program)]);
    if ('failure' in map) {
      const isSaid = map.failure === 'missing' && problems.some(({ code }) => code === 'lesson-missing');
      if (!isSaid) found.push({ uri: lesson.map, text: '', problems: [readProblem(map.failure)] });
      continue;
    }
    if ('failure' in starter && starter.failure !== 'missing')
      found.push({ uri: lesson.program, text: '', problems: [readProblem(starter.failure)] });
    read.push({ ...lesson, mapText: map.text, starter: 'text' in starter ? starter.text : null });
  }
  return { lessons: read, found };
}
