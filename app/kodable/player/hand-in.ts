import { strToU8, zipSync } from 'fflate';
import { decodeText } from '../../../engine/common/encoding';
import type { Format } from '../../../engine/common/stored-document';
import {
  ensure,
  fieldsOf,
  readDocument,
  someText,
  wholeNumber,
  writeDocument,
} from '../../../engine/common/stored-document';
import { t, tList } from '../../../engine/common/translation';
import { quoted } from '../../../engine/common/words';
import { type PlayedVariant, PROGRAM_SUFFIX } from '../../../engine/kodable';
import type { Publication } from '../../common/publication';
import type { KeptFile } from '../../common/work-store';
import { entriesOfZip, unzip, type ZipEntry } from '../../common/zip';
import { inOtherVariant, numberOf } from './variant';
import { isOwnMapFile, MOST_CHARACTERS, renewTasks, type Work } from './work';

type Course = Pick<Publication, 'id' | 'title'>;

const FORMAT: Format = { name: 'kodable-hand-in', version: 1, noun: 'hand-in' };

/** Marking passes over names that start with a dot. */
export const HAND_IN_NOTE = '.kodable.json';

export const MOST_HAND_IN_BYTES = 10_000_000;
const MOST_ENTRIES = 5000;
export const tooBig = (): string =>
  t('This file is too big to be a hand-in or a map. The limit is 10 MB. Choose another file.');
const damaged = (): string =>
  t("This hand-in is damaged, so nothing was changed. Save it again with Hand in, and don't change it.");

/** A name that every system allows for a file or a folder, and that marking does not pass over. */
export function safeName(name: string): string {
  const safe = name
    .replace(/[\\/:*?"<>|\p{Cc}]+/gu, ' ')
    .replace(/ +/g, ' ')
    .replace(/^[. ]+|[. ]+$/g, '');
  return /^(?:con|prn|aux|nul|com\d|lpt\d|node_modules|__MACOSX|__proto__|)$/i.test(safe) ? `${safe}_` : safe;
}

/** One zip: a folder named after the pupil, with each lesson's program. Its note has the times, the untouched starters and their own maps. */
export function handIn(
  work: Work,
  { id, title }: Course,
  programs: readonly string[],
  pupil: string,
  isFromPlatform: boolean,
): Uint8Array {
  const times = Object.fromEntries(programs.flatMap((path) => (work.own(path) ? [[path, work.own(path)?.at]] : [])));
  const maps = Object.fromEntries(
    work.ownPaths().flatMap((path) => (isOwnMapFile(path) ? [[path, work.own(path)]] : [])),
  );
  const starters = Object.fromEntries(
    programs.flatMap((path) => (work.own(path) ? [] : [[path, work.textOf(path) ?? '']])),
  );
  const variant = numberOf(work);
  const files = [
    ...programs.map((path) => [path, work.textOf(path) ?? '']),
    [
      HAND_IN_NOTE,
      writeDocument(FORMAT, {
        course: id,
        title,
        pupil,
        times,
        starters,
        maps,
        ...(variant && { variant, isFromPlatform }),
      }),
    ],
  ];
  return zipSync(Object.fromEntries(files.map(([path, text]) => [`${safeName(pupil)}/${path}`, strToU8(text)])));
}

export interface HandedIn {
  readonly pupil: string;
  /** The pupil's own work, by path. A time is 0 where it is not known. */
  readonly files: ReadonlyMap<string, KeptFile>;
  /** The one that the programs are in: null in a course without variants, and undefined if the note is lost. */
  readonly variant: number | null | undefined;
  /** How many programs are for lessons that this page does not have. */
  readonly strays: number;
}

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b;

/** Throws, in words for the pupil, unless this is one pupil's hand-in for this course. */
export function readHandIn(bytes: Uint8Array, work: Work, course: Course, programs: readonly string[]): HandedIn {
  const texts = unzipped(bytes);
  const inside = (name: string, path: string): boolean => `/${name}`.endsWith(`/${path.normalize()}`);
  const notes = [...texts.keys()].filter((name) => inside(name, HAND_IN_NOTE));
  // A folder that was zipped again may have lost its hidden note.
  const lessonOf = (name: string): string | undefined =>
    programs.filter((path) => inside(name, path)).sort((a, b) => b.length - a.length)[0];
  const homes = new Set(
    notes.length > 0
      ? notes.map((name) => name.slice(0, -HAND_IN_NOTE.length))
      : [...texts.keys()].flatMap((name) => {
          const path = lessonOf(name);
          return path === undefined ? [] : name.slice(0, -path.normalize().length);
        }),
  );
  if (homes.size === 0)
    throw new Error(t('This zip has no work for these lessons. Choose the file that Hand in saved.'));
  if (homes.size > 1)
    throw new Error(t("This zip has more than one pupil's work. Choose the file that Hand in saved."));
  const [home] = homes;
  const note = notes.length > 0 ? readNote(texts.get(notes[0]) ?? '') : null;
  if (note && note.course !== course.id && note.title !== course.title)
    throw new Error(
      t('This hand-in is for other lessons: {title}. Open it on their page.', { title: quoted(note.title, 60) }),
    );

  const files = new Map(note?.maps);
  let strays = [...texts.keys()].filter((name) => name.startsWith(home) && !inside(name, HAND_IN_NOTE)).length;
  for (const path of programs) {
    const text = texts.get(home + path.normalize());
    if (text === undefined) continue;
    strays--;
    const at = note?.times.get(path);
    // A starter may be an earlier page's, and may have been worked on since the zip was saved.
    const starter = note ? (note.starters.get(path) ?? text) : work.published(path);
    if (at !== undefined || text !== starter) files.set(path, { text, at: at ?? 0 });
  }
  return { pupil: note?.pupil ?? home.split('/').at(-2) ?? '', files, variant: note?.variant, strays };
}

/** Takes in all that is not older than the work here, and says what it did. */
export function takeBack(work: Work, { files, variant = numberOf(work), strays }: HandedIn): string {
  let [lessons, maps, newer, tooLong] = [0, 0, 0, 0];
  for (const [path, { text: theirs, at }] of files) {
    const text = inOtherVariant(path, theirs, variant, numberOf(work));
    if (text === work.textOf(path)) continue;
    if (text.length > MOST_CHARACTERS) tooLong++;
    else if ((work.own(path)?.at ?? 0) > at) newer++;
    else {
      work.change(path, text, at);
      if (!isOwnMapFile(path)) lessons++;
      else if (!path.endsWith(PROGRAM_SUFFIX) && text !== '') maps++;
    }
  }
  renewTasks(work);
  const taken = [
    lessons > 0 ? t('{lessons, plural, one {# lesson} other {# lessons}}', { lessons }) : '',
    maps > 0 ? t('{maps, plural, one {# map} other {# maps}}', { maps }) : '',
  ].filter(Boolean);
  return [
    taken.length > 0
      ? t('Your work is back: {work}.', { work: tList(taken, 'and') })
      : t('This hand-in has nothing new.'),
    newer > 0 &&
      t('You have newer work here for {puzzles, plural, one {# puzzle} other {# puzzles}}, and that was kept.', {
        puzzles: newer,
      }),
    tooLong > 0 &&
      t('{files, plural, one {# file is} other {# files are}} too big for this page, and stayed in the zip.', {
        files: tooLong,
      }),
    strays > 0 &&
      t("It also has {lessons, plural, one {# lesson} other {# lessons}} that this page doesn't have.", {
        lessons: strays,
      }),
  ]
    .filter(Boolean)
    .join(' ');
}

/** The texts of the programs and notes, by name. Sizes are checked before anything is unpacked. */
function unzipped(bytes: Uint8Array): Map<string, string> {
  // Archives from macOS hold `._name` shadows.
  const isWanted = ({ name }: ZipEntry): boolean =>
    (name.endsWith(HAND_IN_NOTE) || name.toLowerCase().endsWith(PROGRAM_SUFFIX)) && !/(?:^|\/)\._/.test(name);
  const entries = entriesOfZip(bytes, MOST_ENTRIES);
  if (typeof entries === 'string') throw new Error(entries === 'too-many-entries' ? tooBig() : damaged());
  const size = entries.filter(isWanted).reduce((sum, entry) => sum + entry.size, 0);
  if (Math.max(size, bytes.length) > MOST_HAND_IN_BYTES) throw new Error(tooBig());
  const files = unzip(bytes, entries, isWanted);
  if (typeof files === 'string') throw new Error(damaged());
  return new Map([...files].map(([name, data]) => [name.normalize(), decodeText(data).text]));
}

interface Note {
  readonly course: string;
  readonly title: string;
  readonly pupil: string;
  readonly variant: number | null;
  readonly times: ReadonlyMap<string, number>;
  readonly starters: ReadonlyMap<string, string>;
  readonly maps: ReadonlyMap<string, KeptFile>;
}

function readNote(text: string): Note {
  const { value, problem } = readDocument(FORMAT, text, (fields): Note => {
    const mapOf = <T>(part: string, read: (value: unknown, path: string) => T): Map<string, T> =>
      new Map(Object.entries(fieldsOf(fields[part], part)).map(([path, each]) => [path, read(each, path)]));
    return {
      course: someText(fields.course, 'course'),
      title: someText(fields.title, 'title'),
      pupil: someText(fields.pupil, 'pupil'),
      variant: fields.variant === undefined ? null : wholeNumber(fields.variant, 'variant') || null,
      times: mapOf('times', (at) => wholeNumber(at, 'times')),
      starters: fields.starters === undefined ? new Map() : mapOf('starters', String),
      maps: mapOf('maps', (file, path) => {
        const { text, at } = fieldsOf(file, 'maps');
        ensure(isOwnMapFile(path) && typeof text === 'string', 'maps');
        return { text, at: wholeNumber(at, 'maps') };
      }),
    };
  });
  if (problem?.code.startsWith('newer'))
    throw new Error(t('This hand-in comes from a newer Kodable. Open it on the page that saved it.'));
  if (problem) throw new Error(damaged());
  return value;
}

/** Null if the note names no variant, or is damaged. */
export const variantInNote = (text: string): PlayedVariant | null =>
  readDocument(FORMAT, text, ({ variant, isFromPlatform }): PlayedVariant | null =>
    variant ? { variant: wholeNumber(variant, 'variant'), isFromPlatform: isFromPlatform === true } : null,
  ).value ?? null;
