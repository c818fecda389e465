import { counted, formatNumber, listed, visible } from '../../common/words';
import { outcomeText } from '../verdict';
import type { ClassGrid } from './class-grid';
import { countAtPar, countWon, type Mark, type Marking, type Standing, standingOf } from './mark';

/** Each has its own shape, so that colour is never needed to tell them apart. */
export const STANDING_SIGNS: Readonly<Record<Standing, { readonly sign: string; readonly meaning: string }>> = {
  'at-par': { sign: '★', meaning: 'won at par' },
  won: { sign: '✓', meaning: 'won' },
  'too-many-boxes': { sign: '+', meaning: 'too many boxes' },
  'not-won': { sign: '✗', meaning: 'not won' },
  invalid: { sign: '!', meaning: "can't run" },
  'not-attempted': { sign: '·', meaning: 'not attempted' },
};

export const NOTHING_HANDED_IN = { sign: '-', meaning: 'nothing handed in' } as const;

export const PARS_MISSING = 'The search for pars was stopped, so some are missing.';

export function resultLabel(mark: Mark): string {
  if (mark.outcome === 'invalid') return "Can't run";
  return standingOf(mark) === 'at-par' ? 'Won at par' : outcomeText(mark.outcome);
}

export const starsLabel = ({ bonuses, totalBonuses }: Mark): string | null =>
  bonuses === null ? null : `${bonuses}/${totalBonuses}`;

export const parLabel = ({ par }: Mark): string | number | null => par && (par.optimal ? par.boxes : `≤ ${par.boxes}`);

/** `30 programs: 24 won, 9 of them at par. 1 can't run.` */
export function summaryOf(marks: readonly Mark[]): string {
  const won = countWon(marks);
  const atPar = won > 0 ? `, ${formatNumber(countAtPar(marks))} at par` : '';
  const broken = marks.filter(({ outcome }) => outcome === 'invalid').length;
  const cannotRun = broken > 0 ? ` ${formatNumber(broken)} can't run.` : '';
  return `${counted(marks.length, 'program')}: ${formatNumber(won)} won${atPar}.${cannotRun}`;
}

/** What a teacher should know beside the marks. `grid` is the class table, if it is shown. */
export function notesOf({ assumption, passedOver }: Marking, grid: ClassGrid | null): string[] {
  if (!grid) return [...passedOver];
  return [
    ...(assumption ? [assumption] : []),
    ...grid.rivals.map(rivalsNote),
    ...grid.strays.map(strayNote),
    ...passedOver,
  ];
}

function rivalsNote(rivals: readonly Mark[]): string {
  const files = rivals.map(({ file }) => visible(file));
  return `${listed(files, 'and')} are for the same lesson. Only the best counts: ${files[0]}.`;
}

function strayNote({ file, lesson, message }: Mark): string {
  return `${visible(file)} is not in the table. ${lesson === null ? message : "It is in no pupil's folder."}`;
}
