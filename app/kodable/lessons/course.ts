import { type Problem, ProblemList } from '../../../engine/common/problem';
import { readProblem } from '../../../engine/common/read-failure';
import { START_OF_TEXT } from '../../../engine/common/text';
import { t } from '../../../engine/common/translation';
import { closestWord, quoted } from '../../../engine/common/words';
import {
  COURSE_FILE,
  type CourseFile,
  type CourseRules,
  DEFAULT_RULES,
  type LessonResult,
  lessonResultOf,
  type ListedChapter,
  MAP_SUFFIX,
  parseCourseFile,
  parseMap,
  PROGRAM_SUFFIX,
  titleFromName,
} from '../../../engine/kodable';
import { isMissing, textAt } from '../../common/files';
import { walkFolder } from '../../common/folder-walk';
import type { FileReader, Files } from '../../common/host';
import { fileNameOf, looseKeyOf, relativePath, uriUnder } from '../../common/uri';

export interface Lesson {
  /** Its path from the course's folder, without the suffix. */
  readonly id: string;
  /** URIs. There is no program until the lesson is opened, unless it has a starter. */
  readonly map: string;
  readonly program: string;
}

export interface Chapter {
  /** Null for lessons that stand in no chapter. */
  readonly title: string | null;
  readonly lessons: readonly Lesson[];
}

export interface Course {
  readonly folder: string;
  /** The one that its course.json gives. */
  readonly id: string | null;
  readonly title: string;
  readonly rules: CourseRules;
  readonly chapters: readonly Chapter[];
  /** Those of all chapters, in order, with any that are listed and missing. */
  readonly lessons: readonly Lesson[];
  /** False too if its folder cannot be listed. */
  readonly hasMaps: boolean;
  /** The folders that lie too deep to hold a lesson. They are not looked into. */
  readonly deepFolders: readonly string[];
  /** Most of its lessons are the built-in course's, so a file of theirs that is gone can be brought back. */
  readonly isBuiltIn: boolean;
  /** Its course.json, if it has one of its own. */
  readonly file: { readonly uri: string; readonly text: string } | null;
  /** In the text of `file`. */
  readonly problems: readonly Problem[];
}

/** With `examples`, a copy of the built-in course that has no course.json borrows the original's. */
export type CourseReader = FileReader & Partial<Pick<Files, 'examples'>>;

/** How many sub-folders may lie between a course and a lesson. */
export const MOST_FOLDERS_DEEP = 3;

const LONGEST_NAME_SHOWN = 60;

export const builtInFolder = (examples: string): string => uriUnder(examples, 'lessons');

export async function courseFileIn(files: Pick<FileReader, 'read'>, folder: string): Promise<CourseFile | null> {
  const content = await files.read(uriUnder(folder, COURSE_FILE));
  return 'text' in content ? parseCourseFile(content.text) : null;
}

/** Any folder is a course, though it may have no lessons. If course.json lists them, the folder need not be listable. */
export async function readCourse(files: CourseReader, folder: string): Promise<Course> {
  const uri = uriUnder(folder, COURSE_FILE);
  const [content, { found, deepFolders }] = await Promise.all([files.read(uri), lessonsIn(files, folder)]);
  const text = 'text' in content ? content.text : '';
  const own = 'text' in content ? parseCourseFile(text) : null;
  const isUnreadable = 'failure' in content && content.failure === 'unreadable' && found.length > 0;
  const original = await originalOf(files, found);
  const said = own ?? original;

  const problems = new ProblemList();
  for (const problem of own?.problems ?? (isUnreadable ? [readProblem('unreadable')] : [])) problems.add(problem);
  const chapters = said?.chapters
    ? await listedChapters(files, folder, said.chapters, found, own ? problems : new ProblemList())
    : chaptersByFolder(found);
  return {
    folder,
    id: own?.id ?? null,
    title: said?.title ?? titleFromName(fileNameOf(folder)),
    rules: said?.rules ?? DEFAULT_RULES,
    chapters,
    lessons: chapters.flatMap(({ lessons }) => lessons),
    hasMaps: found.length > 0,
    deepFolders,
    isBuiltIn: original !== null,
    file: own || isUnreadable ? { uri, text } : null,
    problems: problems.toArray(),
  };
}

/** The built-in course's file, if most of its lessons are among these. */
async function originalOf(files: CourseReader, lessons: readonly Lesson[]): Promise<CourseFile | null> {
  if (files.examples === undefined || lessons.length === 0) return null;
  const original = await courseFileIn(files, builtInFolder(files.examples));
  const listed = original?.chapters?.flatMap((chapter) => chapter.lessons) ?? [];
  const shared = listed.filter(({ name }) => lessons.some(({ id }) => id === name));
  return shared.length > listed.length / 2 ? original : null;
}

async function lessonsIn(files: FileReader, folder: string): Promise<{ found: Lesson[]; deepFolders: string[] }> {
  const deepFolders: string[] = [];
  const list: FileReader['list'] = async (uri) => {
    if (relativePath(folder, uri).split('/').length <= MOST_FOLDERS_DEEP) return files.list(uri);
    deepFolders.push(uri);
    return [];
  };
  const paths = (await walkFolder(list, folder, '')).files;
  const byKey = new Map(paths.map((path) => [looseKeyOf(path), path]));
  const exact = new Set(paths);
  const lessonFor = async (path: string): Promise<Lesson[]> => {
    const [id, map] = [path.slice(0, -MAP_SUFFIX.length), uriUnder(folder, path)];
    if (await isForeignMap(files, map)) return [];
    const name = id + PROGRAM_SUFFIX;
    return [{ id, map, program: uriUnder(folder, exact.has(name) ? name : (byKey.get(looseKeyOf(name)) ?? name)) }];
  };
  const lessons: Lesson[] = [];
  for (const path of paths) if (path.toLowerCase().endsWith(MAP_SUFFIX)) lessons.push(...(await lessonFor(path)));
  // With its suffix, `hill-2` would come before `hill`.
  const { compare } = new Intl.Collator('en', { numeric: true });
  lessons.sort((a, b) => compare(folderPart(a), folderPart(b)) || compare(a.id, b.id));
  return { found: lessons, deepFolders };
}

/** Source maps and linker maps share our suffix. */
export const isForeignMap = async (files: FileReader, uri: string): Promise<boolean> =>
  /\.([cm]?js|css|ts)\.map$/.test(uri) ||
  parseMap((await textAt(files, uri)) ?? '').problems[0]?.code === 'foreign-map';

const folderPart = ({ id }: Lesson): string => id.slice(0, Math.max(0, id.lastIndexOf('/')));

const chaptersByFolder = (lessons: readonly Lesson[]): Chapter[] =>
  [...new Set(lessons.map(folderPart))].map((path) => ({
    title: path === '' ? null : path.split('/').map(titleFromName).join(': '),
    lessons: lessons.filter((lesson) => folderPart(lesson) === path),
  }));

async function listedChapters(
  files: FileReader,
  folder: string,
  listed: readonly ListedChapter[],
  found: readonly Lesson[],
  problems: ProblemList,
): Promise<Chapter[]> {
  // An exact name beats one that differs in case or accents.
  const byName = new Map([
    ...found.map((lesson) => [looseKeyOf(lesson.id), lesson] as const),
    ...found.map((lesson) => [lesson.id, lesson] as const),
  ]);
  const taken = new Set<string>();
  const take = async ({ name, span }: ListedChapter['lessons'][number]): Promise<Lesson[]> => {
    const path = name.trim().replaceAll('\\', '/');
    const id = path.replace(/^\.\/|\.(map|kdbl)$/gi, '');
    const [parts, shown] = [id.split('/'), quoted(name, LONGEST_NAME_SHOWN)];
    if (parts.length > MOST_FOLDERS_DEEP + 1 || parts.some((part) => /^(\.{0,2}|[a-z]:)$/i.test(part))) {
      problems.error(
        'lesson-outside',
        span,
        t("{shown} can't be a lesson. A lesson is a map in this folder, or at most {most} folders inside it.", {
          shown,
          most: MOST_FOLDERS_DEEP,
        }),
      );
      return [];
    }
    const known = byName.get(id) ?? byName.get(looseKeyOf(id));
    const [map, program] = [MAP_SUFFIX, PROGRAM_SUFFIX].map((suffix) => uriUnder(folder, id + suffix));
    const lesson = known ?? { id, map, program };
    if (taken.has(lesson.id)) {
      problems.warning(
        'lesson-twice',
        span,
        t('The lesson {shown} is listed twice. Only the first counts.', { shown }),
      );
      return [];
    }
    taken.add(lesson.id);
    if (!known && (await isMissing(files, map))) {
      const meant = problems.isFull
        ? undefined
        : closestWord(
            id,
            found.map((other) => other.id),
          );
      const advice = meant ? t('Did you mean "{meant}"?', { meant }) : t('Add its map, or take it off the list.');
      problems.error(
        'lesson-missing',
        span,
        t('The lesson {shown} is listed, but its map is missing. {advice}', { shown, advice }),
      );
    }
    return [lesson];
  };
  const chapters: Chapter[] = [];
  for (const { title, lessons } of listed)
    chapters.push({ title, lessons: (await Promise.all(lessons.map(take))).flat() });
  for (const { id } of found.filter((lesson) => !taken.has(lesson.id))) {
    const message = t('The map {id} is not listed, so it is no lesson. Add it to a chapter.', {
      id: quoted(id + MAP_SUFFIX, LONGEST_NAME_SHOWN),
    });
    problems.warning('lesson-not-listed', START_OF_TEXT, message);
  }
  return chapters.filter(({ lessons }) => lessons.length > 0);
}

export interface LessonFiles {
  readonly result: LessonResult;
  readonly mapText: string | null;
  /** Empty if the lesson has no program yet. */
  readonly programText: string | null;
  /** Its map is. */
  readonly isMissing: boolean;
}

/** A lesson is judged on its own map, whatever the program loads. */
export async function readLesson(files: FileReader, { id, map, program }: Lesson): Promise<LessonFiles> {
  const contents = await Promise.all([files.read(map), files.read(program)]);
  const [isMissing, isUnstarted] = contents.map((file) => 'failure' in file && file.failure === 'missing');
  const [mapText, written] = contents.map((file) => ('text' in file ? file.text : null));
  const programText = isUnstarted ? '' : written;
  return { result: lessonResultOf(id, mapText, programText), mapText, programText, isMissing };
}
