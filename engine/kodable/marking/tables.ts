import { t } from '../../common/translation';
import { outcomeText, parRange } from '../verdict';
import type { ClassGrid } from './class-grid';
import { countAtPar, countWon, type Mark, type Pupil, type Standing, standingOf } from './mark';

/** What a cell of the class table shows. */
export type CellKind = Standing | 'none' | 'unplaced';

/** Each has its own shape, so that colour is never needed to tell them apart. */
export const SIGNS: Readonly<Record<CellKind, { readonly sign: string; readonly meaning: () => string }>> = {
  'at-par': { sign: '★', meaning: () => t('won at par') },
  won: { sign: '✓', meaning: () => t('won') },
  'too-many-boxes': { sign: '+', meaning: () => t('too many boxes') },
  'not-won': { sign: '✗', meaning: () => t('not won') },
  invalid: { sign: '!', meaning: () => t("can't run") },
  'not-attempted': { sign: '·', meaning: () => t('not attempted') },
  none: { sign: '-', meaning: () => t('nothing handed in') },
  unplaced: { sign: '?', meaning: () => t('may be in a file that the notes name') },
};

export const cellKindOf = (mark: Mark | null, { unplaced }: Pupil): CellKind =>
  mark ? standingOf(mark) : unplaced > 0 ? 'unplaced' : 'none';

/** The two rare signs are explained only where they stand. */
export function legendOf({ rows }: ClassGrid): CellKind[] {
  const shown = new Set(rows.flatMap(({ pupil, cells }) => cells.map((mark) => cellKindOf(mark, pupil))));
  const kinds = Object.keys(SIGNS) as CellKind[];
  return kinds.filter((kind) => shown.has(kind) || (kind !== 'not-attempted' && kind !== 'unplaced'));
}

export const parsMissing = (): string => t('The search for pars was stopped, so some are missing.');

export function resultLabel(mark: Mark): string {
  if (!mark.isAttempted) return t('Not attempted');
  if (mark.outcome === 'invalid') return t("Can't run");
  return standingOf(mark) === 'at-par' ? t('Won at par') : outcomeText(mark.outcome);
}

export const starsLabel = ({ bonuses, totalBonuses }: Mark): string | null =>
  bonuses === null ? null : `${bonuses}/${totalBonuses}`;

export const parLabel = ({ par }: Pick<Mark, 'par'>): string | number | null =>
  par && (par.optimal ? par.boxes : parRange(par));

/** `30 programs: 24 won, 9 at par. 1 can't run.` */
export function summaryOf(marks: readonly Mark[]): string {
  const count = (standing: Standing): number => marks.filter((mark) => standingOf(mark) === standing).length;
  const [broken, untouched] = [count('invalid'), count('not-attempted')];
  const values = { count: marks.length, won: countWon(marks), atPar: countAtPar(marks) };
  return [
    values.won > 0
      ? t('{count, plural, one {# program} other {# programs}}: {won, number} won, {atPar, number} at par.', values)
      : t('{count, plural, one {# program} other {# programs}}: 0 won.', values),
    broken > 0 && t("{broken, number} can't run.", { broken }),
    untouched > 0 && t('{untouched, number} not attempted.', { untouched }),
  ]
    .filter(Boolean)
    .join(' ');
}
