import { t } from '../../engine/common/translation';
import { printable, visible } from '../../engine/common/words';
import {
  cellKindOf,
  type ClassGrid,
  countAtPar,
  countPoints,
  countWon,
  legendOf,
  type Mark,
  parLabel,
  type PupilRow,
  resultLabel,
  SIGNS,
  standingOf,
  starsLabel,
  winsHeading,
} from '../../engine/kodable';
import { tableLines } from '../common/table';

const USUAL_WIDTH = 100;

export function listLines(marks: readonly Mark[]): string[] {
  const rows = marks.map((mark) => [mark.file, resultLabel(mark), starsLabel(mark), mark.boxes, parLabel(mark)]);
  const headings = [t('File'), t('Result'), t('Stars'), t('Boxes'), t('Par')];
  return [...tableLines([headings, ...rows]), ...paragraph(reasonLines(marks))];
}

/** Where the lessons' names would not fit across, they are numbered and listed below. */
export function gridLines(grid: ClassGrid): string[] {
  const { lessons, rows } = grid;
  const body = rows.map((row) => [
    row.pupil.label,
    ...row.cells.map((mark) => SIGNS[cellKindOf(mark, row.pupil)].sign),
    ...[countWon, countAtPar, countPoints].map((count) => count(row.cells)),
    remarkOn(row),
  ]);
  const under = (headings: readonly string[]): string[] =>
    tableLines([[t('Pupil'), ...headings, winsHeading(), t('At par'), t('Points'), ''], ...body]);

  const named = under(lessons);
  const fits = named.slice(1).every((line) => line.length <= (process.stdout.columns || USUAL_WIDTH));
  const numbers = lessons.map((_, index) => String(index + 1));
  const key = lessons.map((lesson, index) => `${numbers[index].padStart(3)}  ${visible(lesson)}`);
  const legend = legendOf(grid).map((kind) => `${SIGNS[kind].sign} ${SIGNS[kind].meaning()}`);
  return [
    ...(fits ? named : [...under(numbers), ...paragraph(key)]),
    ...paragraph([legend.join('  ')]),
    ...paragraph(reasonLines(rows.flatMap(({ cells }) => cells))),
  ];
}

const remarkOn = ({ pupil, cells }: PupilRow): string =>
  pupil.isAbsent ? t('absent') : cells.some((mark) => mark?.isLate) ? t('late') : '';

const reasonLines = (marks: readonly (Mark | null)[]): string[] =>
  marks.flatMap((mark) =>
    mark && standingOf(mark) === 'invalid' ? `${visible(mark.file)}: ${printable(mark.message ?? '')}` : [],
  );

const paragraph = (lines: readonly string[]): string[] => (lines.length > 0 ? ['', ...lines] : []);
