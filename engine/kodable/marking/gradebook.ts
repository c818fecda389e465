import { t, tList } from '../../common/translation';
import { pupilRowsOf } from './class-grid';
import { folded, shown } from './lessons';
import { countPoints, type Marking, mostPoints, roundedPoints } from './mark';
import { type Cells, isPointsPossible, moodleGradeColumn, numberIn, type Roster, type RosterFailure } from './roster';

/** Where the points go. A new column's index is the header's length. */
export interface GradeColumn {
  readonly index: number;
  readonly heading: string;
}

/** Canvas ends an assignment's heading with its id. */
const ASSIGNMENT_ID = /\s*\(\d+\)\s*$/;
const MOST_NAMED = 8;

const headerOf = ({ cells, header }: Roster): readonly string[] => (header < 0 ? ['Name'] : cells[header]);

/** The assignments of a Canvas gradebook. No other roster leaves a choice. */
export const assignmentsOf = (roster: Roster): string[] =>
  roster.kind === 'canvas' ? headerOf(roster).filter((heading) => ASSIGNMENT_ID.test(heading)) : [];

/** The column of this name, which may be new. With no name, the only one that makes sense. */
export function gradeColumnOf(roster: Roster, name?: string): GradeColumn | RosterFailure {
  const header = headerOf(roster);
  const rows = roster.rows.map(({ place }) => roster.cells[place]);
  const at = (index: number): GradeColumn => ({ index, heading: header[index] });
  if (roster.kind === 'moodle') {
    const index = moodleGradeColumn(header, rows);
    if (index < 0 || !(numberIn(rows[0][index + 1]) > 0))
      return { failure: t('This worksheet has no maximum grade. In Moodle, set the type of grade to Point.') };
    if (name === undefined || folded(name) === folded(header[index])) return at(index);
    return { failure: t('Moodle takes grades only from the column {name}.', { name: shown(header[index]) }) };
  }

  const assignments = assignmentsOf(roster);
  const wanted = (name ?? (roster.kind === 'canvas' ? 'Kodable' : 'Points')).trim();
  const named = (strip: RegExp | string): string[] =>
    header.filter((heading) => folded(heading.replace(strip, '').trim()) === folded(wanted));
  const choices = [name === undefined ? assignments : [], named(''), named(ASSIGNMENT_ID)];
  const fits = choices.find((headings) => headings.length > 0) ?? [];
  if (fits.length === 0) return { index: header.length, heading: wanted };
  if (fits.length > 1) {
    const names = tList(fits.slice(0, MOST_NAMED).map(shown), 'or');
    return { failure: t('Choose the column for the points with --column, such as {names}.', { names }) };
  }
  const index = header.indexOf(fits[0]);
  const isForPoints =
    roster.kind === 'canvas'
      ? index > header.indexOf('Section') && !/read only/.test(roster.cells.find(isPointsPossible)?.[index] ?? '')
      : !roster.identityColumns.includes(index);
  if (isForPoints) return at(index);
  return { failure: t('The column {name} is not for points. Choose another.', { name: shown(fits[0]) }) };
}

export interface Gradebook {
  readonly cells: Cells;
  readonly notes: readonly string[];
}

/** The roster with each pupil's points. A pupil with no program to mark keeps what was there, such as "excused". */
export function gradebookOf(roster: Roster, column: GradeColumn, marking: Marking, decimalMark: string): Gradebook {
  const { kind, header } = roster;
  const { index, heading } = column;
  const most = roundedPoints(marking.lessons.length * mostPoints(marking.rules));
  const cells = roster.cells.map((row) => [...row]);
  const isNew = index === headerOf(roster).length;
  if (kind === 'names') for (const { place, name } of roster.rows) cells[place] = [name];
  const possible = kind === 'canvas' ? cells.find(isPointsPossible) : undefined;
  const stated = (kind === 'moodle' ? cells[roster.rows[0].place].at(index + 1) : possible?.at(index)) ?? '';
  const maximum = numberIn(stated) > 0 ? numberIn(stated) : most;
  const mark = /[.,]/.exec(stated)?.[0] ?? decimalMark;
  const written = (points: number): string => String(Number(points.toFixed(2))).replace('.', mark);
  const fill = (row: string[], text: string): void => {
    while (row.length < index) row.push('');
    row[index] = text;
  };
  if (isNew) {
    for (const row of cells.slice(header + 1)) if (row.length <= index) fill(row, '');
    if (header >= 0) fill(cells[header], heading);
    if (possible) fill(possible, written(most));
  }

  const unfilled: string[] = [];
  for (const { pupil, cells: marks } of pupilRowsOf(marking)) {
    if (!pupil.rosterRow) continue;
    if (marks.every((each) => each === null)) unfilled.push(shown(pupil.name));
    else fill(cells[pupil.rosterRow.place], written(most > 0 ? (countPoints(marks) * maximum) / most : 0));
  }

  const name = shown(heading);
  const notes = [
    isNew && kind === 'canvas' && t('{name} is a new column. Canvas will ask which assignment it is.', { name }),
    maximum !== most && t('The points are scaled from {most} to {maximum}.', { most, maximum }),
    unfilled.length > 0 &&
      t('The gradebook is left as it was for those with no program to mark: {names}.', {
        names: tList(unfilled, 'and'),
      }),
  ].filter((note) => note !== false);
  // A platform wants its header first, and takes an empty row for a pupil.
  const kept = kind === 'sheet' ? cells : cells.filter((row, place) => place >= header && row.join('').trim() !== '');
  return { cells: header >= 0 ? kept : [['Name', heading], ...kept], notes };
}
