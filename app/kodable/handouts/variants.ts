import { hasErrors } from '../../../engine/common/problem';
import { t } from '../../../engine/common/translation';
import {
  asHandout,
  COURSE_FILE,
  parseMap,
  variantOfMapText,
  variantOfProgramText,
  variantWordProblems,
} from '../../../engine/kodable';
import { isMissing, readPanelFile } from '../../common/files';
import type { Host } from '../../common/host';
import type { FileProblems } from '../../common/publishing';
import { fileNameOf, isAtOrUnder, keyOf, relativePath } from '../../common/uri';
import { isProgram } from '../find-map';
import { MAP_LANGUAGE, PROGRAM_LANGUAGE } from '../language';
import { type CourseReader, readCourse } from '../lessons/course';
import { requireMap } from '../level-files';
import { aboutFile, courseProblems, readTexts } from './read-lessons';

/** A variant of an open map or program, for a new document. It throws what to fix. */
export async function variantOfLevel(
  host: Host,
  uri: string,
  variant: number,
): Promise<{ language: string; content: string }> {
  if (!isProgram(uri, host.edits.documentAt(uri)?.language)) {
    const { mapFile } = await requireMap(host, uri);
    return { language: MAP_LANGUAGE, content: variantOfMapText(mapFile.text, variant) ?? mapFile.text };
  }
  const file = await readPanelFile(host.files, uri);
  if ('failure' in file) throw new Error(file.failure);
  return { language: PROGRAM_LANGUAGE, content: variantOfProgramText(file.text, variant) };
}

export interface VariantOrder {
  readonly source: string;
  readonly variant: number;
  /** A folder that is new or empty. */
  readonly output: string;
}

/**
 * Writes a course's lessons in one variant, and nothing else that lies among them. `writeFolder` gets the texts by their
 * paths, and writes all or none. `summary` is null, and nothing is written, if any of the problems is an error.
 */
export async function writeVariant(
  files: CourseReader,
  { source, variant, output }: VariantOrder,
  writeFolder: (texts: ReadonlyMap<string, string>) => void | Promise<void>,
): Promise<{ summary: string | null; lessons: number; found: FileProblems[] }> {
  const course = await readCourse(files, source);
  const { lessons, found: unread } = await readTexts(files, course);
  const found = [...(await courseProblems(files, course)), ...unread, ...(await outputProblems(files, source, output))];
  const texts = new Map<string, string>();
  if (course.file) texts.set(COURSE_FILE, asHandout(course.file.text, course.rules));
  for (const { map, mapText, program, starter } of lessons) {
    const changed = variantOfMapText(mapText, variant);
    if (changed === null) found.push({ uri: map, text: mapText, problems: parseMap(mapText).problems });
    else texts.set(relativePath(source, map), changed);
    if (starter === null) continue;
    texts.set(relativePath(source, program), variantOfProgramText(starter, variant));
    if (variant > 1) found.push({ uri: program, text: starter, problems: variantWordProblems(starter) });
  }
  if (found.some(({ problems }) => hasErrors(problems))) return { summary: null, lessons: 0, found };
  await writeFolder(texts);
  const values = { name: fileNameOf(output), variant, lessons: lessons.length };
  const summary = t('{name} holds variant {variant} of {lessons, plural, one {# lesson} other {# lessons}}.', values);
  return { summary, lessons: lessons.length, found };
}

async function outputProblems(files: CourseReader, source: string, output: string): Promise<FileProblems[]> {
  if (isAtOrUnder(keyOf(output), keyOf(source))) {
    const message = t('A variant inside its own course would count as more lessons. Choose a folder outside it.');
    return [aboutFile(output, 'error', 'unwritable-file', message)];
  }
  if ((await isMissing(files, output)) || (await files.list(output))?.length === 0) return [];
  const message = t("This is there already, and may hold someone's work. Choose a new name for the folder.");
  return [aboutFile(output, 'error', 'file-exists', message)];
}
