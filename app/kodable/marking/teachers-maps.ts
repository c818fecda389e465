import { isError } from '../../../engine/common/problem';
import { locator } from '../../../engine/common/text';
import { t } from '../../../engine/common/translation';
import {
  type CourseRules,
  lessonOf,
  MAP_SUFFIX,
  misnamedMaps,
  parseMap,
  PROGRAM_SUFFIX,
} from '../../../engine/kodable';
import { textAt } from '../../common/files';
import { walkFolder } from '../../common/folder-walk';
import type { FileReader } from '../../common/host';
import { looseKeyOf, relativePath, uriUnder } from '../../common/uri';
import { readCourse } from '../lessons/course';

/** The work has nothing to mark, or the maps nothing to mark with. */
export class UnusableFolder extends Error {
  constructor(
    readonly uri: string,
    readonly code: 'unreadable-folder' | 'empty-folder' | 'bad-zip' | 'bad-course',
    message: string,
  ) {
    super(message);
  }
}

export interface TeachersMaps {
  readonly rules: CourseRules;
  /** Paths from the folder, in the course's order. */
  readonly mapFiles: readonly string[];
  /** For each, the title that it states. */
  readonly titles: readonly (string | null)[];
  /** The URI of a map's starter program, if it has one. */
  readonly starterOf: (mapFile: string) => string | undefined;
  readonly notes: readonly string[];
}

/** A course's lessons or, in a folder with no course.json, every map at any depth. */
export async function readTeachersMaps(host: FileReader, folder: string): Promise<TeachersMaps> {
  const [course, { files, unreadable }] = await Promise.all([
    readCourse(host, folder),
    walkFolder(host.list, folder, ''),
  ]);
  const error = course.problems.find(isError);
  if (error && course.file) {
    const values = { line: locator(course.file.text)(error.span.start).line, message: error.message };
    throw new UnusableFolder(folder, 'bad-course', t('course.json has a mistake on line {line}. {message}', values));
  }
  const mapFiles = course.file
    ? course.lessons.map(({ map }) => relativePath(folder, map))
    : files.filter((file) => file.toLowerCase().endsWith(MAP_SUFFIX));
  const notes = misnamedMaps(files);
  if (mapFiles.length === 0) {
    const advice = notes.at(0) ?? t('Choose a folder that holds the maps.');
    throw unreadable.includes('')
      ? new UnusableFolder(folder, 'unreadable-folder', `${t('This is not a folder that can be read.')} ${advice}`)
      : new UnusableFolder(folder, 'empty-folder', `${t('There are no .map files in this folder.')} ${advice}`);
  }
  const byKey = new Map(files.map((file) => [looseKeyOf(file), uriUnder(folder, file)]));
  const starterOf = (mapFile: string): string | undefined => byKey.get(looseKeyOf(lessonOf(mapFile) + PROGRAM_SUFFIX));
  const texts = await Promise.all(mapFiles.map((file) => textAt(host, uriUnder(folder, file))));
  const titles = texts.map((text) => parseMap(text ?? '').map?.title ?? null);
  return { rules: course.rules, mapFiles, titles, starterOf, notes };
}
