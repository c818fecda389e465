import type { TextEdit } from '../../engine/common/text';
import { t } from '../../engine/common/translation';
import type { Answer, Solution } from '../../engine/kodable';
import {
  aboveParProblem,
  boxChange,
  boxesOf,
  boxesText,
  isWin,
  parText,
  replaceProgram,
  runProblems,
  spanOfTile,
  verdictOf,
} from '../../engine/kodable';
import type { LinkedProblem } from '../common/source';
import type { Level } from './level';

/** A level as its player may see it: `trace` is null for an empty program, and while the run is held back. */
export interface Standing extends Level {
  readonly solution: Solution | undefined;
  readonly isHeldBack: boolean;
}

/** An empty program is a fresh start, not a mistake. */
export function standingOf(level: Level, solution: Solution | undefined, isHeldBack: boolean): Standing {
  const trace = isHeldBack || level.program.instructions.length === 0 ? null : level.trace;
  return { ...level, trace, solution, isHeldBack };
}

/** A known program that beats the player's win. */
function shorterAnswer({ trace, solution }: Standing): Answer | null {
  return trace && isWin(trace.outcome) && solution?.kind === 'solved' && solution.boxes < trace.boxes ? solution : null;
}

export function problemsOf(standing: Standing): LinkedProblem[] {
  const { source, program, mapFile, mapProblem, trace } = standing;
  if (mapProblem) return [mapProblem, ...program.problems];
  if (!mapFile || !trace) return [...program.problems];
  const fromRun = runProblems(source.text, program, mapFile.map, trace).map(({ about, ...problem }) => ({
    ...problem,
    related: about && [
      { source: mapFile.source, span: spanOfTile(mapFile.layout, about.tile), message: about.tileLabel },
    ],
  }));
  const problems = [...program.problems, ...fromRun];
  const par = shorterAnswer(standing);
  // A warning already tells of boxes to spare.
  const isWarned = problems.some(({ severity }) => severity === 'warning');
  return par && !isWarned ? [...problems, aboveParProblem(program, par)] : problems;
}

/** The text of the lens. There always is one, or the program would jump up and down as it is typed. */
export function summaryOf({ program, mapFile, trace, solution, isHeldBack }: Standing): string {
  if (!mapFile || !program.isValid) return t('Fix what is marked, and the ball can roll');
  const par = solution?.kind === 'solved' ? solution : null;
  const { boxLimit } = mapFile.map;
  const beforeTheRun = [
    isHeldBack && program.instructions.length > 0 ? t('Predict, then press Play') : t('Ready'),
    boxesText(boxesOf(program)),
    boxLimit !== null && t('limit {limit}', { limit: boxLimit }),
    par && parText(par),
  ];
  const parts = trace ? [verdictOf(mapFile.map, trace, par)] : beforeTheRun;
  return [...parts, solution?.kind === 'unsolvable' && t("this map can't be won")].filter(Boolean).join(' · ');
}

/** A change to the program, or a command on it, that the user may choose. */
export interface Offer {
  readonly title: string;
  readonly edits?: readonly TextEdit[];
  readonly command?: 'finish' | 'insertShortest' | 'createMap';
  readonly isPreferred?: boolean;
}

/** The offers that give a whole answer away. */
export function answersFor(standing: Standing): Offer[] {
  const { source, program, mapFile, trace, solution } = standing;
  if (!mapFile) return [];
  const shortest: Offer = { title: t('Insert shortest program'), command: 'insertShortest' };
  const shorter = shorterAnswer(standing);
  if (shorter) {
    const title = t('Shorten ({change})', { change: boxChange(boxesOf(program), shorter.boxes) });
    return [{ title, edits: replaceProgram(source.text, program, shorter.program) }, shortest];
  }
  const canFinish = trace && !isWin(trace.outcome) && solution?.kind !== 'unsolvable';
  return canFinish ? [{ title: t('Finish from here'), command: 'finish' }, shortest] : [shortest];
}
