import { type Mark, type Marking, standingOf, STANDINGS } from './mark';

export interface PupilRow {
  readonly pupil: string;
  /** The pupil's best program for each lesson, or null if there is none. */
  readonly cells: readonly (Mark | null)[];
}

export interface ClassGrid {
  readonly lessons: readonly string[];
  readonly rows: readonly PupilRow[];
  /** The programs that belong to no pupil or to no lesson. */
  readonly strays: readonly Mark[];
  /** Each set of programs that one pupil has for one lesson, with the one that counts first. */
  readonly rivals: readonly (readonly Mark[])[];
}

const rankOf = (mark: Mark): number => STANDINGS.indexOf(standingOf(mark));

const bestFirst = (a: Mark, b: Mark): number =>
  rankOf(a) - rankOf(b) || (b.bonuses ?? 0) - (a.bonuses ?? 0) || (a.boxes ?? 0) - (b.boxes ?? 0);

/** Pupils by lessons. Null unless there are lessons, and most programs lie in a pupil's folder. */
export function classGridOf({ marks, pupils, lessons }: Marking): ClassGrid | null {
  if (lessons.length === 0 || marks.filter(({ pupil }) => pupil !== null).length * 2 <= marks.length) return null;
  const attempts = new Map<string | null, Mark[][]>(pupils.map((pupil) => [pupil, lessons.map(() => [])]));
  const strays: Mark[] = [];
  for (const mark of marks) {
    const cell = mark.lesson === null ? null : attempts.get(mark.pupil)?.[lessons.indexOf(mark.lesson)];
    (cell ?? strays).push(mark);
  }
  const rivals = [...attempts.values()].flat().filter((cell) => cell.length > 1);
  for (const cell of rivals) cell.sort(bestFirst);
  const rows = pupils.map((pupil) => ({ pupil, cells: attempts.get(pupil)?.map((cell) => cell.at(0) ?? null) ?? [] }));
  return { lessons, rows, strays, rivals };
}
