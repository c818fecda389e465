import { useMemo, useState } from 'preact/hooks';
import { onceEach } from '../../../engine/common/once-each';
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

export const keyOf = onceEach(levelKey);

/** The saved solutions with this page's own wins, or null until they have been read. */
export function useScores(): Scores | null {
  const shelf = useLastMessage(toSokoban.shelf);
  const [wins, setWins] = useState<readonly SavedSolution[]>([]);
  return useMemo(() => {
    if (!shelf) return null;
    const sources = [shelf.solutions, byLevel(wins)];
    const solutionsFor = (level: Level): string[] => sources.flatMap((solutions) => solutions[keyOf(level)] ?? []);
    const bestFor = onceEach((level: Level) => bestOf(level, solutionsFor(level)));
    const offer = (level: Level, moves: string): void => {
      if (moves === '' || !isBetter(moves, bestFor(level))) return;
      const solution = { level: keyOf(level), moves };
      host.send(fromSokoban.save, solution);
      setWins((before) => [...before, solution]);
    };
    return { bestFor, offer, trouble: shelf.trouble };
  }, [shelf, wins]);
}
