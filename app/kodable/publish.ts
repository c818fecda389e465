import type { Problem } from '../../engine/common/problem';
import { lessonInEnglish } from '../../engine/common/translation';
import {
  COURSE_FILE,
  DEFAULT_RULES,
  MAP_SUFFIX,
  parseMap,
  PROGRAM_SUFFIX,
  rewordTask,
  titleFromName,
} from '../../engine/kodable';
import { textAt } from '../common/files';
import type { JobRunner } from '../common/jobs';
import { type Draft, idOf } from '../common/publishing';
import { readSettings } from '../common/settings';
import { fileNameOf, folderOf } from '../common/uri';
import { courseProblems, lessonAt, readTexts } from './handouts/read-lessons';
import { starterProblems } from './handouts/starter-problems';
import { type Course, type CourseReader, readCourse } from './lessons/course';
import { settingsFor } from './lessons/rules';
import { winnability } from './lessons/winnability';

export interface Sources {
  readonly files: CourseReader;
  readonly jobs: JobRunner;
  readonly signal?: AbortSignal;
}

type Outline = Omit<Course, 'hasMaps' | 'isBuiltIn'>;

export const draftCourse = async (sources: Sources, folder: string): Promise<Draft> =>
  draftOf(sources, await readCourse(sources.files, folder), fileNameOf(folder));

/** A map and the starter of its name are a course of one lesson. */
export async function draftLesson(sources: Sources, uri: string): Promise<Draft> {
  const folder = folderOf(uri);
  const lesson = await lessonAt(sources.files, uri);
  const { id, map } = lesson;
  const title = parseMap((await textAt(sources.files, map)) ?? '').map?.title ?? titleFromName(id);
  const lessons = [lesson];
  const chapters = [{ title: null, lessons }];
  const course = { folder, id: null, title, rules: DEFAULT_RULES, chapters, lessons };
  return draftOf(sources, { ...course, deepFolders: [], file: null, problems: [] }, fileNameOf(map));
}

/** The page carries each lesson's map and starter, and a course.json made afresh. So no answer kept beside them leaks. */
async function draftOf(sources: Sources, course: Outline, name: string): Promise<Draft> {
  const { title, lessons } = course;
  const { lessons: read, found: unread } = await readTexts(sources.files, course);
  const found = [...(await courseProblems(sources.files, course)), ...unread];
  const files: Record<string, string> = {};
  for (const lesson of read) {
    const [mapText, text] = [lesson.mapText, lesson.starter ?? ''];
    found.push(
      { uri: lesson.map, text: mapText, problems: await mapProblems(sources, mapText) },
      { uri: lesson.program, text, problems: await starterProblems(sources.files, lesson, course.rules) },
    );
    files[lesson.id + MAP_SUFFIX] = mapText;
    // From its English, the page can show a built-in task in any language.
    files[lesson.id + PROGRAM_SUFFIX] = rewordTask(text.trimStart(), lessonInEnglish);
  }
  const maps = lessons.map(({ map }) => map);
  const { hideAnswers, predictFirst, hints } = await settingsFor(sources.files, readSettings({}), maps);
  const chapters = course.chapters.map((chapter) => ({
    title: chapter.title ?? undefined,
    lessons: chapter.lessons.map(({ id }) => id + MAP_SUFFIX),
  }));
  files[COURSE_FILE] = JSON.stringify({ title, chapters, ...course.rules, hideAnswers, predictFirst, hints });
  const id = course.id ?? idOf(name, title);
  return { publication: { kind: 'kodable', id, title, files }, count: lessons.length, found };
}

async function mapProblems({ jobs, signal }: Sources, mapText: string): Promise<Problem[]> {
  const parsed = parseMap(mapText);
  const [, unwinnable] = await winnability(parsed, mapText, {
    run: (type, input) => jobs.run(type, input, { signal }),
  });
  return [...parsed.problems, ...unwinnable.map((each): Problem => ({ ...each, severity: 'error' }))];
}
