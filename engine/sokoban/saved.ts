import { ensure, type Format, readDocument, type Reading, someText, writeDocument } from '../common/stored-document';
import { counted } from '../common/words';
import type { Level } from './level';
import { replay } from './lurd';
import { isBetter } from './score';

export interface SavedSolution {
  /** Its `levelKey`. */
  readonly level: string;
  readonly moves: string;
}

/** Every saved solution, by `levelKey`. */
export type Solutions = Readonly<Record<string, readonly string[] | undefined>>;

const FORMAT: Format = { name: 'kodable-sokoban-solution', version: 1, noun: 'solution' };

export const writeSolution = ({ level, moves }: SavedSolution): string => writeDocument(FORMAT, { level, moves });

export const readSolution = (text: string): Reading<SavedSolution> =>
  readDocument(FORMAT, text, (fields) => {
    const [level, moves] = [someText(fields.level, 'level'), someText(fields.moves, 'moves')];
    ensure(/^[0-9a-f]{16}$/.test(level), 'level');
    ensure(!/[^lurdLURD]/.test(moves), 'moves');
    return { level, moves };
  });

export function byLevel(saved: readonly SavedSolution[]): Solutions {
  const solutions: Record<string, string[]> = {};
  for (const { level, moves } of saved) (solutions[level] ??= []).push(moves);
  return solutions;
}

/** Each is replayed, so that a record which has been changed cannot hide a true best. */
export function bestOf(level: Level, solutions: readonly string[] = []): string | null {
  let best: string | null = null;
  for (const moves of solutions) {
    const { outcome, game } = replay(level, moves);
    if (outcome === 'won' && isBetter(game.moves, best)) best = game.moves;
  }
  return best;
}

export function describeUnread({ damaged, newer }: { damaged: number; newer: number }): string {
  const some = (count: number): string => `${counted(count, 'saved solution')} ${count === 1 ? 'is' : 'are'}`;
  return [
    damaged > 0 && `${some(damaged)} damaged.`,
    newer > 0 && `${some(newer)} from a newer Kodable, and will show after an update.`,
    'Nothing was deleted, and you can keep playing.',
  ]
    .filter(Boolean)
    .join(' ');
}
