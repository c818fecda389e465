import { Uri } from 'vscode';
import { lessonOfFile, type Standing, standingOf } from '../../../engine/kodable/lessons';
import { MAP_SUFFIX, PROGRAM_SUFFIX } from '../../../engine/kodable/pairing';
import { fileNameOf } from '../../../protocol/uri';
import { listFolder, readText } from '../../common/files';

export const programIn = (folder: Uri, lesson: string): Uri => Uri.joinPath(folder, lesson + PROGRAM_SUFFIX);

export const mapIn = (folder: Uri, lesson: string): Uri => Uri.joinPath(folder, lesson + MAP_SUFFIX);

/** Which lesson a program is, and where its course lies. */
export function lessonAt(program: Uri): { folder: Uri; lesson: string } | null {
  const lesson = lessonOfFile(fileNameOf(program.toString()));
  return lesson === undefined ? null : { folder: Uri.joinPath(program, '..'), lesson };
}

export const holdsLessons = async (folder: Uri): Promise<boolean> =>
  (await listFolder(folder)).some(({ name }) => lessonOfFile(name) !== undefined);

export interface LessonFiles {
  readonly standing: Standing;
  readonly mapText: string | null;
  readonly isMissing: boolean;
}

/** A lesson is judged on its own map, whatever the program loads. */
export async function readLesson(folder: Uri, lesson: string): Promise<LessonFiles> {
  const files = await Promise.all([readText(mapIn(folder, lesson)), readText(programIn(folder, lesson))]);
  const [mapText, programText] = files.map((file) => ('text' in file ? file.text : null));
  const isMissing = files.some((file) => 'failure' in file && file.failure === 'missing');
  return { standing: standingOf(lesson, mapText, programText), mapText, isMissing };
}
