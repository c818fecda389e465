import { type Mark, type Marking, type Pupil, standingOf, STANDINGS } from './mark';

export interface PupilRow {
  readonly pupil: Pupil;
  /** The pupil's best program for each lesson, or null if there is none. */
  readonly cells: readonly (Mark | null)[];
}

export interface ClassGrid {
  readonly lessons: readonly string[];
  readonly titles: Marking['titles'];
  readonly rows: readonly PupilRow[];
  /** The programs that belong to no pupil or to no lesson. */
  readonly strays: readonly Mark[];
  /** Each set of programs that one pupil has for one lesson, with the one that counts first. */
  readonly rivals: readonly (readonly Mark[])[];
}

const rankOf = (mark: Mark): number => STANDINGS.indexOf(standingOf(mark));

const bestFirst = (a: Mark, b: Mark): number =>
  rankOf(a) - rankOf(b) || (b.bonuses ?? 0) - (a.bonuses ?? 0) || (a.boxes ?? 0) - (b.boxes ?? 0);

/** Pupils by lessons. Null unless there are lessons, and there is a roster or most programs have a pupil. */
export function classGridOf(marking: Marking): ClassGrid | null {
  const { marks, pupils, lessons } = marking;
  const isClass =
    pupils.some(({ rosterRow }) => rosterRow) ||
    (marks.length === 0 && pupils.length > 0) ||
    marks.filter(({ pupil }) => pupil !== null).length * 2 > marks.length;
  return lessons.length > 0 && isClass ? gridOf(marking) : null;
}

/** The class's rows. Work that names no pupil, as in an autograder, is one row with an empty name. */
export function pupilRowsOf(marking: Marking): readonly PupilRow[] {
  const pupil = { key: '', name: '', label: '', id: null, variant: 1, rosterRow: null, isAbsent: false, unplaced: 0 };
  const asOnePupil = (): ClassGrid =>
    gridOf({ ...marking, pupils: [pupil], marks: marking.marks.map((mark) => ({ ...mark, pupil: pupil.key })) });
  return (classGridOf(marking) ?? asOnePupil()).rows;
}

function gridOf({ marks, pupils, lessons, titles }: Marking): ClassGrid {
  const attempts = new Map<string | null, Mark[][]>(pupils.map(({ key }) => [key, lessons.map(() => [])]));
  const columns = new Map<string | null, number>(lessons.map((lesson, column) => [lesson, column]));
  const strays: Mark[] = [];
  for (const mark of marks) (attempts.get(mark.pupil)?.[columns.get(mark.lesson) ?? -1] ?? strays).push(mark);
  const rivals = [...attempts.values()].flat().filter((cell) => cell.length > 1);
  for (const cell of rivals) cell.sort(bestFirst);
  const cellsOf = ({ key }: Pupil): (Mark | null)[] => attempts.get(key)?.map((cell) => cell.at(0) ?? null) ?? [];
  return { lessons, titles, rows: pupils.map((pupil) => ({ pupil, cells: cellsOf(pupil) })), strays, rivals };
}
