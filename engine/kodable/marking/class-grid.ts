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
}

export const pupilOf = ({ file }: Mark): string | null => (file.includes('/') ? file.split('/', 1)[0] : null);

const rankOf = (mark: Mark): number => STANDINGS.indexOf(standingOf(mark));

const isBetter = (a: Mark, b: Mark): boolean =>
  (rankOf(a) - rankOf(b) || (b.bonuses ?? 0) - (a.bonuses ?? 0) || (a.boxes ?? 0) - (b.boxes ?? 0)) < 0;

/** Pupils by lessons. Null unless there are lessons, and most programs lie in a pupil's folder. */
export function classGridOf({ marks, pupils, lessons }: Marking): ClassGrid | null {
  if (lessons.length === 0 || marks.filter(pupilOf).length * 2 <= marks.length) return null;
  const rows = pupils.map((pupil) => ({ pupil, cells: lessons.map((): Mark | null => null) }));
  const cellsOf = new Map<string | null, (Mark | null)[]>(rows.map(({ pupil, cells }) => [pupil, cells]));
  const strays: Mark[] = [];
  for (const mark of marks) {
    const cells = cellsOf.get(pupilOf(mark));
    if (!cells || mark.lesson === null) {
      strays.push(mark);
      continue;
    }
    const column = lessons.indexOf(mark.lesson);
    const earlier = cells[column];
    if (!earlier || isBetter(mark, earlier)) cells[column] = mark;
  }
  return { lessons, rows, strays };
}
