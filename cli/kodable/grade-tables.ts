import { printable, visible } from '../../engine/common/words';
import {
  type ClassGrid,
  countAtPar,
  countWon,
  type Mark,
  NOTHING_HANDED_IN,
  parLabel,
  resultLabel,
  STANDING_SIGNS,
  standingOf,
  starsLabel,
} from '../../engine/kodable';
import { tableLines } from '../common/table';

const USUAL_WIDTH = 100;

export function listLines(marks: readonly Mark[]): string[] {
  const rows = marks.map((mark) => [mark.file, resultLabel(mark), starsLabel(mark), mark.boxes, parLabel(mark)]);
  const reasons = marks.filter(({ outcome }) => outcome === 'invalid').map(reasonLine);
  return [...tableLines([['File', 'Result', 'Stars', 'Boxes', 'Par'], ...rows]), ...paragraph(reasons)];
}

/** Where the lessons' names would not fit across, they are numbered and listed below. */
export function gridLines({ lessons, rows }: ClassGrid): string[] {
  const signOf = (mark: Mark | null): string => (mark ? STANDING_SIGNS[standingOf(mark)] : NOTHING_HANDED_IN).sign;
  const body = rows.map(({ pupil, cells }) => [pupil.name, ...cells.map(signOf), countWon(cells), countAtPar(cells)]);
  const under = (headings: readonly string[]): string[] =>
    tableLines([['Pupil', ...headings, 'Won', 'At par'], ...body]);

  const named = under(lessons);
  const fits = named.slice(1).every((line) => line.length <= (process.stdout.columns || USUAL_WIDTH));
  const numbers = lessons.map((_, index) => String(index + 1));
  const key = lessons.map((lesson, index) => `${numbers[index].padStart(3)}  ${visible(lesson)}`);
  const legend = [...Object.values(STANDING_SIGNS), NOTHING_HANDED_IN].map(({ sign, meaning }) => `${sign} ${meaning}`);
  const broken = rows.flatMap(({ cells }) => cells.flatMap((mark) => (mark?.outcome === 'invalid' ? mark : [])));
  return [
    ...(fits ? named : [...under(numbers), ...paragraph(key)]),
    ...paragraph([legend.join('  ')]),
    ...paragraph(broken.map(reasonLine)),
  ];
}

const reasonLine = ({ file, message }: Mark): string => `${visible(file)}: ${printable(message ?? '')}`;

const paragraph = (lines: readonly string[]): string[] => (lines.length > 0 ? ['', ...lines] : []);
