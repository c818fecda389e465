import { isError, withLineNumber } from '../../../engine/common/problem';
import { applyEdits, remove } from '../../../engine/common/text';
import { t, tLesson } from '../../../engine/common/translation';
import {
  COURSE_FILE,
  lessonResultOf,
  listLesson,
  MAP_SUFFIX,
  parseCourseFile,
  parseProgram,
  PROGRAM_SUFFIX,
  withSuffix,
} from '../../../engine/kodable';
import { createFiles, namesIn, textAt } from '../../common/files';
import type { Host } from '../../common/host';
import {
  fileNameOf,
  folderOf,
  isUntitled,
  keyOf,
  looseKeyOf,
  relativePath,
  shownPathOf,
  uriUnder,
} from '../../common/uri';
import { requireMap } from '../level-files';
import { copyBuiltIn } from './built-in';
import { type Course, readCourse } from './course';
import { lessonIn } from './find-course';
import { foldersAbove } from './rules';

const FIRST_LESSON = 'first-lesson';
const FIRST_ROWS = '*******\n*@-b--*\n*****-*\n*****t*\n*******\n';

const stemOf = (title: string, otherwise: string): string =>
  title
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join('-')
    .slice(0, 60) ?? otherwise;

/** Makes a course of one lesson in a new folder, and gives that. */
export async function newCourse({ files, store }: Host, title: string): Promise<string> {
  const parent = files.folderInUse() ?? uriUnder(store.folder, 'courses');
  const taken = (await namesIn(files, parent)).map(looseKeyOf);
  const stem = stemOf(title, 'course');
  let name = stem;
  for (let copy = 2; taken.includes(looseKeyOf(name)); copy++) name = `${stem}-${copy}`;
  const folder = uriUnder(parent, name);
  const chapters = [{ title: t('Chapter 1'), lessons: [FIRST_LESSON] }];
  const course = { title: title.trim(), chapters, hideAnswers: false, predictFirst: false, hints: 'all' };
  const texts = {
    [FIRST_LESSON + MAP_SUFFIX]: `// title: ${t('First lesson')}\n// boxes: 2\n${FIRST_ROWS}`,
    [FIRST_LESSON + PROGRAM_SUFFIX]: `// ${t('Collect the star, then roll to the flag.')}\n`,
    [COURSE_FILE]: `${JSON.stringify(course, null, 2)}\n`,
  };
  try {
    for (const [file, text] of Object.entries(texts))
      await files.write(uriUnder(folder, file), text, { overwrite: false });
  } catch (cause) {
    throw new Error(
      t("The course can't be saved in {path}. Open a folder that you may write to.", { path: shownPathOf(parent) }),
      { cause },
    );
  }
  return folder;
}

/** Where in a course a lesson can go. `chapter` counts those of its course.json. */
export interface Place {
  readonly folder: string;
  readonly chapter: number;
  readonly chapterTitle: string | null;
}

export function placesIn({ folder, file, chapters, isBuiltIn }: Course): Place[] {
  const listed = (file ? parseCourseFile(file.text)?.chapters : isBuiltIn ? chapters : null) ?? [];
  const titles = listed.length > 0 ? listed.map(({ title }) => title) : [null];
  return titles.map((chapterTitle, chapter) => ({ folder, chapter, chapterTitle }));
}

/** Makes a map, or a program's map, a lesson. One from elsewhere is copied in with its starter. Says what it did. */
export async function addToCourse(host: Host, uri: string, { folder, chapter }: Place): Promise<string> {
  const { files, edits } = host;
  const { mapFile, map } = await requireMap(host, uri);
  const course = await readCourse(files, folder);
  if (lessonIn(course, mapFile.uri))
    return t('{name} is already a lesson in "{title}".', { name: mapFile.name, title: tLesson(course.title) });
  const mistake = course.problems.find((problem) => isError(problem) && !problem.code.startsWith('lesson-'));
  if (course.file && mistake)
    throw new Error(
      t('Fix {courseFile} first. {problem}', {
        courseFile: COURSE_FILE,
        problem: withLineNumber(course.file.text, mistake),
      }),
    );

  const beside = uriUnder(folderOf(mapFile.uri), withSuffix(mapFile.name, PROGRAM_SUFFIX));
  const starter = isUntitled(mapFile.uri) ? null : await textAt(files, beside);
  let mapUri = mapFile.uri;
  if (!foldersAbove(mapUri).includes(keyOf(folder)) || !mapFile.name.endsWith(MAP_SUFFIX)) {
    const stem = isUntitled(mapUri) ? stemOf(map.title ?? '', 'lesson') : withSuffix(mapFile.name, '');
    const program = starter === null ? null : { [PROGRAM_SUFFIX]: withoutLoad(starter) };
    [mapUri] = await createFiles(host, folder, stem, { [MAP_SUFFIX]: mapFile.text, ...program });
  }
  const id = relativePath(folder, mapUri).slice(0, -MAP_SUFFIX.length);
  if (!lessonIn(await readCourse(files, folder), mapUri)) {
    const courseUri = uriUnder(folder, COURSE_FILE);
    if (!course.file) await copyBuiltIn(files, folder, [courseUri]);
    const listed = parseCourseFile((await textAt(files, courseUri)) ?? '')?.chapters;
    if (!listed)
      throw new Error(
        t("The {courseFile} in {path} is another program's, so it was left alone.", {
          courseFile: COURSE_FILE,
          path: shownPathOf(folder),
        }),
      );
    await edits.apply(courseUri, (text) => listLesson(text, chapter < listed.length ? chapter : 'new', id));
    await edits.save(courseUri);
  }
  const isSolved = lessonResultOf(id, mapFile.text, starter).outcome === 'won';
  const warning = isSolved
    ? ` ${t('Its starter, {file}, already wins. Take the answer out.', { file: id + PROGRAM_SUFFIX })}`
    : '';
  return (
    t('{file} is now a lesson in "{title}".', { file: fileNameOf(mapUri), title: tLesson(course.title) }) + warning
  );
}

/** The copy lies beside its map, which may have a new name. */
function withoutLoad(text: string): string {
  const { load } = parseProgram(text);
  return load ? applyEdits(text, [remove(text, load.span)]) : text;
}
