import {
  type ClassGrid,
  countAtPar,
  countPoints,
  countWon,
  type Mark,
  parLabel,
  standingOf,
} from '../../../engine/kodable';
import { toCsv } from '../../common/csv';

/** A row for each program. Stars are one number, since a spreadsheet would take `2/3` for a date. */
export const listCsv = (marks: readonly Mark[]): string =>
  toCsv([
    ['file', 'outcome', 'bonuses', 'boxes', 'par', 'message'],
    ...marks.map((mark) => [mark.file, mark.outcome, mark.bonuses, mark.boxes, parLabel(mark), mark.message]),
  ]);

function gridWord(mark: Mark | null): string | null {
  const standing = mark && standingOf(mark);
  return standing === 'at-par' || standing === 'not-attempted' ? standing : (mark?.outcome ?? null);
}

/** A row for each pupil. */
export const gridCsv = ({ lessons, rows }: ClassGrid): string =>
  toCsv([
    ['pupil', ...lessons, 'won', 'at-par', 'points', 'name', 'id', 'unplaced'],
    ...rows.map(({ pupil: { key, name, id, unplaced }, cells }) => [
      ...[key, ...cells.map(gridWord), countWon(cells), countAtPar(cells)],
      ...[countPoints(cells), name, id, unplaced],
    ]),
  ]);
