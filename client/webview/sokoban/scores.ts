import { useMemo, useState } from 'preact/hooks';
import type { Level } from '../../../engine/sokoban/level';
import { bestOf, byLevel, type SavedSolution } from '../../../engine/sokoban/saved';
import { isBetter, levelKey } from '../../../engine/sokoban/score';
import { fromSokoban, type Shelf, toSokoban } from '../../../protocol/sokoban/panel';
import { host, useLastMessage } from '../common/host';

export interface Scores {
  readonly bestFor: (level: Level) => string | null;
  /** Saves moves that win, if they beat the best. */
  readonly offer: (level: Level, moves: string) => void;
  readonly trouble: Shelf['trouble'];
}

function perLevel<T>(compute: (level: Level) => T): (level: Level) => T {
  const results = new WeakMap<Level, T>();
  return (level) => {
    if (!results.has(level)) results.set(level, compute(level));
    return results.get(level) as T;
  };
}

export const keyOf = perLevel(levelKey);

/** The saved solutions with this page's own wins, or null until they have been read. */
export function useScores(): Scores | null {
  const shelf = useLastMessage(toSokoban.shelf);
  const [wins, setWins] = useState<readonly SavedSolution[]>([]);
  return useMemo(() => {
    if (!shelf) return null;
    const sources = [shelf.solutions, byLevel(wins)];
    const solutionsFor = (level: Level): string[] => sources.flatMap((solutions) => solutions[keyOf(level)] ?? []);
    const bestFor = perLevel((level) => bestOf(level, solutionsFor(level)));
    const offer = (level: Level, moves: string): void => {
      if (moves === '' || !isBetter(moves, bestFor(level))) return;
      const solution = { level: keyOf(level), moves };
      host.send(fromSokoban.save, solution);
      setWins((before) => [...before, solution]);
    };
    return { bestFor, offer, trouble: shelf.trouble };
  }, [shelf, wins]);
}
