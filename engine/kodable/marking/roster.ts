import { withPlainDigits } from '../../common/text';
import { t } from '../../common/translation';
import { shown } from './lessons';
import { plainLetters } from './names';

export type Cells = readonly (readonly string[])[];

export interface RosterRow {
  readonly name: string;
  readonly id: string | null;
  /** From 1: the `Variant` column, or else the pupil's place in the roster. */
  readonly variant: number;
  /** Moodle says so in its worksheet, and not in the files' names. It is read only in English. */
  readonly isLate: boolean;
  /** Its index in the roster's `cells`. */
  readonly place: number;
}

export interface Roster {
  readonly kind: 'names' | 'sheet' | 'canvas' | 'moodle';
  readonly rows: readonly RosterRow[];
  /** The whole file, as it was. */
  readonly cells: Cells;
  /** The header's index in `cells`, or -1 for a list of names. */
  readonly header: number;
  /** In a spreadsheet, the columns of names, ids and variants. */
  readonly identityColumns: readonly number[];
}

export interface RosterFailure {
  readonly failure: string;
}

/** Headings, as `plainLetters` gives them. */
const HEADINGS = {
  name: /^((full|pupils?|students?|learners?|childs?|display)?names?|pupils?|students?|learners?|nom|nombre|nome|naam|nomcomplet|nombrecompleto|vollstandigername|eleve|alumno|estudiante|schuler|(学生)?姓名|名字|学生|الاسم(الكامل)?|اسمالطالب|الطالب)$/,
  first: /^((student|pupil|legal)?(first|given|fore)names?|first|vorname|prenom|voornaam)$/,
  last: /^((student|pupil|legal)?(last|family|sur)name|last|nachname|familienname|nomdefamille|apellidos?|achternaam|cognome|sobrenome)$/,
  id: /^((student|pupil|user)?id(number)?|(student|pupil)(number|no)|学号)$/,
  variant: /^variante?$/,
};

/** A title and some remarks may stand above the header. */
const MOST_ROWS_ABOVE = 20;

/** "Participant 17", in any language. */
const PARTICIPANT = /^(?:\p{L}\p{Ll}{2}|\p{Lo}{2})\D*(\d+)$/u;

const tidy = (cell: string | undefined): string => (cell ?? '').replace(/\s+/g, ' ').trim().normalize();
/** Not empty, no rule such as `-----`, and no sum that a teacher put under the pupils. */
const isFilled = (row: readonly string[]): boolean =>
  /[^\s\-=_*.,;]/.test(row.join('')) && !/^(totals?|average):?$/i.test(tidy(row.find(tidy)));
const columnOf = (header: readonly string[], heading: RegExp): number =>
  header.findIndex((cell) => heading.test(plainLetters(cell)));

export const isPointsPossible = (row: readonly string[]): boolean => row.map(tidy).includes('Points Possible');

/** `100.00` or `100,00`. NaN for anything else. */
export function numberIn(cell: string | undefined): number {
  const text = withPlainDigits(tidy(cell)).replace(',', '.');
  return /^\d+(\.\d+)?(e\+\d+)?$/i.test(text) ? Number(text) : NaN;
}

/** Moodle's headings are in the teacher's language, but its grade always stands before the one maximum. -1 if not found. */
export function moodleGradeColumn(header: readonly string[], rows: Cells): number {
  const named = columnOf(header, /^grade$/);
  if (named >= 0) return named;
  const isMaximum = (column: number): boolean =>
    rows.every((row) => numberIn(row[column]) > 0 && row[column] === rows[0][column]);
  const maximum = header.findLastIndex((_, column) => column > 2 && isMaximum(column));
  return maximum < 0 ? -1 : maximum - 1;
}

interface Layout {
  readonly kind: Roster['kind'];
  readonly header: number;
  readonly pupilIn: (row: readonly string[]) => { name: string; id: string };
}

/** Its worksheet has at least this many, whatever its language. */
const MOODLE_COLUMNS = 7;

function moodleLayout(cells: Cells): Layout | null {
  const isParticipant = (cell: string | undefined): boolean => PARTICIPANT.test(tidy(cell));
  const id = cells.findLast(isFilled)?.findIndex(isParticipant) ?? -1;
  const header = cells.findLastIndex((row) => isFilled(row) && !isParticipant(row[id]));
  if (id < 0 || header < 0) return null;
  const [headings, rows] = [cells[header], cells.slice(header + 1).filter(isFilled)];
  const isEnglish = plainLetters(headings[id] ?? '') === 'identifier';
  const named = columnOf(headings, HEADINGS.name);
  const isOwnSheet = named === id || [HEADINGS.first, HEADINGS.variant].some((each) => columnOf(headings, each) >= 0);
  const isMoodle = isEnglish || (headings.length >= MOODLE_COLUMNS && !isOwnSheet && id === 0);
  if (!isMoodle) return null;
  // With anonymous marking there are no names, and the grade comes straight after the status.
  const name = isEnglish || named >= 0 ? named : moodleGradeColumn(headings, rows) === 2 ? -1 : 1;
  const pupilIn: Layout['pupilIn'] = (row) => ({
    name: tidy(row[name]) || tidy(row[id]),
    id: PARTICIPANT.exec(tidy(row[id]))?.[1] ?? '',
  });
  return { kind: 'moodle', header, pupilIn };
}

function headedLayout(cells: Cells): Layout | null {
  const nameColumns = (row: readonly string[]): number[] =>
    [HEADINGS.first, HEADINGS.name, HEADINGS.last].map((heading) => columnOf(row, heading));
  const candidates = cells.slice(0, MOST_ROWS_ABOVE).filter((row) => Math.max(...nameColumns(row)) >= 0);
  // A title such as "Pupils" is narrower than the header under it.
  const headings = candidates.find((row) => row.filter(tidy).length > 1) ?? candidates.at(0);
  if (!headings) return null;
  const [first, whole, last] = nameColumns(headings);
  const id = columnOf(headings, HEADINGS.id);
  const pupilIn: Layout['pupilIn'] = (row) => {
    // Beside `Surname`, `Name` is the first name; beside `Vorname`, the last.
    const isWhole = (part: number): boolean => ` ${tidy(row[whole])} `.includes(` ${tidy(row[part])} `);
    const useWhole = whole >= 0 && ((first >= 0 && last >= 0) || isWhole(Math.max(first, last)));
    const parts = useWhole ? [whole] : [first, whole, last];
    return {
      name: tidy(parts.map((column) => tidy(row[column])).join(' ')),
      id: tidy(row[id]).replace(/^(\d+)[.,]0$/, '$1'),
    };
  };
  const isCanvas =
    cells.some(isPointsPossible) ||
    /^(Student|LastName,FirstName),ID,(.*,)?Section(,|$)/.test(headings.map(tidy).join());
  return { kind: isCanvas ? 'canvas' : 'sheet', header: cells.indexOf(headings), pupilIn };
}

/** A list's number or bullet before a name, and a mail address after it. */
const LIST_MARKS = /^(?:\d{1,4}[.)] ?|[-*•] )(?=\p{L})|(?<=\S) <[^<>@]+@[^<>]+>$/gu;

/** With no header, a line is one name, perhaps as "Lee, Ann". */
function listLayout(cells: Cells): Layout | null {
  const isName = (parts: readonly string[]): boolean =>
    !/[;\t]/.test(parts.join()) && (parts.length < 2 || (parts.length === 2 && !/[\d@]/.test(parts.join())));
  if (!cells.every((row) => isName(row.map((cell) => cell.trim()).filter(Boolean)))) return null;
  return {
    kind: 'names',
    header: -1,
    pupilIn: (row) => ({ name: row.map(tidy).filter(Boolean).join(', ').replace(LIST_MARKS, ''), id: '' }),
  };
}

/** Finds the pupils in a file's cells. Null if these cells are laid out like no roster. */
export function rosterOf(cells: Cells): Roster | RosterFailure | null {
  const layout = moodleLayout(cells) ?? headedLayout(cells) ?? listLayout(cells);
  if (!layout) return null;
  const { kind, header, pupilIn } = layout;
  const variantColumn = header < 0 ? -1 : columnOf(cells[header], HEADINGS.variant);
  const statusColumn = kind === 'moodle' ? columnOf(cells[header], /^status$/) : -1;
  const rows: RosterRow[] = [];
  for (const [place, row] of cells.entries()) {
    if (place <= header || !isFilled(row) || isPointsPossible(row)) continue;
    const { name, id } = pupilIn(row);
    if (name === '' && id === '') continue;
    const written = tidy(row[variantColumn]);
    const variant = written === '' ? rows.length + 1 : numberIn(written);
    if (!Number.isSafeInteger(variant) || variant < 1) {
      const values = { name: shown(name), variant: shown(written) };
      return { failure: t('The variant of {name} is {variant}. Write a whole number, 1 or more.', values) };
    }
    rows.push({ name: name || id, id: id || null, variant, isLate: /\blate\b/.test(tidy(row[statusColumn])), place });
  }
  if (rows.length === 0) return { failure: t('There are no pupils in this roster. Write one name on each line.') };
  const identityColumns = header < 0 ? [0] : Object.values(HEADINGS).map((heading) => columnOf(cells[header], heading));
  return { kind, rows, cells, header, identityColumns };
}
