import { visible } from '../../common/words';
import { MAP_SUFFIX, PROGRAM_SUFFIX } from '../pairing';
import { folded, lessonOf } from './lessons';

/** A file that is passed over because of its name, though it seems to be meant for the marking. */
export interface Misnamed {
  readonly file: string;
  readonly note: string;
}

const PLAIN_TEXT = /^(\.te?xt)?\s*$/i;
const DOCUMENT = /^\.(rtf|docx?|odt|pages|pdf)$/i;
const SLIP_FOR_KDBL = /^\.[kdbl]{3,5}$/i;
const BACKUP = /(~|\.(bak|orig|swp|tmp))$/i;
const ARCHIVE = /\.(zip|7z|rar|tar|tgz|gz)$/i;

const nameOf = (file: string): string => file.slice(file.lastIndexOf('/') + 1);

function renaming(file: string, stem: string, suffix: string, verdict: string): Misnamed {
  const wanted = visible(nameOf(stem) + suffix);
  const advice = DOCUMENT.test(file.slice(lessonOf(file).length))
    ? `Save it as plain text, named ${wanted}`
    : `Rename it to ${wanted}`;
  return { file, note: `${visible(file)} ${verdict}: its name does not end in ${suffix}. ${advice}, and mark again.` };
}

/** Such as `one.kdbl.txt` from Notepad, `one.txt` where `one` is a lesson, and archives that were never unpacked. */
export function misnamedPrograms(
  files: readonly string[],
  folders: readonly string[],
  lessons: readonly string[],
): Misnamed[] {
  const present = new Set([...files, ...folders].map(folded));
  const lessonNames = new Set(lessons.map((lesson) => folded(nameOf(lesson))));
  return files.flatMap((file) => {
    if (folded(file).endsWith(PROGRAM_SUFFIX) || BACKUP.test(file)) return [];
    const stem = lessonOf(file);
    const suffix = file.slice(stem.length);
    if (ARCHIVE.test(file)) {
      const note = `${visible(file)} is not marked: it is an archive. If it holds programs, unpack it and mark again.`;
      return present.has(folded(stem)) ? [] : { file, note };
    }
    const isText = PLAIN_TEXT.test(suffix) || DOCUMENT.test(suffix);
    if (isText && folded(stem).endsWith(PROGRAM_SUFFIX))
      return renaming(file, lessonOf(stem), PROGRAM_SUFFIX, 'is not marked');
    const isMissing = lessonNames.has(folded(nameOf(stem))) && !present.has(folded(stem + PROGRAM_SUFFIX));
    const isMeant = SLIP_FOR_KDBL.test(suffix.trimEnd()) || (isText && isMissing);
    return isMeant ? renaming(file, stem, PROGRAM_SUFFIX, 'is not marked') : [];
  });
}

/** Such as `one.map.txt`, among the teacher's maps. */
export const misnamedMaps = (files: readonly string[]): Misnamed[] =>
  files
    .filter((file) => /\.map\.(te?xt|rtf)$/i.test(file))
    .map((file) => renaming(file, lessonOf(lessonOf(file)), MAP_SUFFIX, 'is not used as a map'));
