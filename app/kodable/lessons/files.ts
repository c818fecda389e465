import {
  lessonOfFile,
  type LessonResult,
  lessonResultOf,
  LESSONS,
  lessonsAfter,
  MAP_SUFFIX,
  PROGRAM_SUFFIX,
} from '../../../engine/kodable';
import { isMissing, namesIn, textAt } from '../../common/files';
import type { FileReader, Files } from '../../common/host';
import { fileNameOf, folderOf, pathOf, uriUnder } from '../../common/uri';
import type { LessonLink } from '../messages';

export const COURSE_FOLDER = 'kodable-lessons';

export const programIn = (folder: string, lesson: string): string => uriUnder(folder, lesson + PROGRAM_SUFFIX);
export const mapIn = (folder: string, lesson: string): string => uriUnder(folder, lesson + MAP_SUFFIX);
export const shippedCourse = (files: Files): string => uriUnder(files.examples, 'lessons');

/** Which lesson a program is, and where its course lies. */
export function lessonAt(program: string): { folder: string; lesson: string } | null {
  const lesson = lessonOfFile(fileNameOf(program));
  return lesson === undefined ? null : { folder: folderOf(program), lesson };
}

export const holdsLessons = async (files: FileReader, folder: string): Promise<boolean> =>
  (await namesIn(files, folder)).some((name) => lessonOfFile(name) !== undefined);

export interface LessonFiles {
  readonly result: LessonResult;
  readonly mapText: string | null;
  readonly programText: string | null;
  readonly isMissing: boolean;
}

/** A lesson is judged on its own map, whatever the program loads. */
export async function readLesson(files: FileReader, folder: string, lesson: string): Promise<LessonFiles> {
  const contents = await Promise.all([mapIn, programIn].map((fileIn) => files.read(fileIn(folder, lesson))));
  const [mapText, programText] = contents.map((file) => ('text' in file ? file.text : null));
  const isMissing = contents.some((file) => 'failure' in file && file.failure === 'missing');
  return { result: lessonResultOf(lesson, mapText, programText), mapText, programText, isMissing };
}

/** The lesson to offer after a win, passing over any whose files are gone. Null after the last, or for another file. */
export async function nextLesson(files: FileReader, program: string): Promise<LessonLink | null> {
  const place = lessonAt(program);
  if (!place) return null;
  for (const lesson of lessonsAfter(place.lesson)) {
    const { result, isMissing } = await readLesson(files, place.folder, lesson);
    if (!isMissing) return { uri: programIn(place.folder, lesson), title: result.title };
  }
  return null;
}

/** The lessons get a folder of their own, unless this one is empty or already theirs. */
export async function homeIn(files: FileReader, folder: string): Promise<string> {
  const isFree = (await namesIn(files, folder)).length === 0 || (await holdsLessons(files, folder));
  return isFree ? folder : uriUnder(folder, COURSE_FOLDER);
}

/** Adds the files that are missing, and never touches one that is there. */
export async function copyCourse(files: Files, folder: string): Promise<void> {
  const copy = async (from: string, to: string): Promise<void> => {
    const text = (await isMissing(files, to)) ? await textAt(files, from) : null;
    if (text !== null) await files.write(to, text, { overwrite: false });
  };
  const copies = LESSONS.flatMap((lesson) =>
    [mapIn, programIn].map((fileIn) => copy(fileIn(shippedCourse(files), lesson), fileIn(folder, lesson))),
  );
  await Promise.all(copies).catch((cause: unknown) => {
    throw new Error(`The lessons can't be copied to ${pathOf(folder)}. Choose a folder that you may write to.`, {
      cause,
    });
  });
}
