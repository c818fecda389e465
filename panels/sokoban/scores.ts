import { useMemo, useState } from 'preact/hooks';
import { keyOf } from '../../app/sokoban/levels';
import { fromSokoban, type SavedSolutions, toSokoban } from '../../app/sokoban/messages';
import { onceEach } from '../../engine/common/once-each';
import { bestOf, byLevel, isBetter, isWon, type Level, type SavedSolution } from '../../engine/sokoban';
import { host, useLastMessage } from '../common/host';

export interface Scores {
  readonly bestFor: (level: Level) => string | null;
  /** Saves moves that win, if they beat the best. */
  readonly offer: (level: Level, moves: string) => void;
  readonly trouble: SavedSolutions['trouble'];
}

/** The saved solutions with this page's own wins, or null until they have been read. */
export function useScores(): Scores | null {
  const saved = useLastMessage(toSokoban.saved);
  const [wins, setWins] = useState<readonly SavedSolution[]>([]);
  return useMemo(() => {
    if (!saved) return null;
    const sources = [saved.solutions, byLevel(wins)];
    const solutionsFor = (level: Level): string[] => sources.flatMap((solutions) => solutions[keyOf(level)] ?? []);
    // No moves at all win a level that starts solved.
    const bestFor = onceEach((level: Level) => (isWon(level, level.start) ? '' : bestOf(level, solutionsFor(level))));
    const offer = (level: Level, moves: string): void => {
      if (!isBetter(moves, bestFor(level))) return;
      const solution = { level: keyOf(level), moves };
      host.send(fromSokoban.save, solution);
      setWins((before) => [...before, solution]);
    };
    return { bestFor, offer, trouble: saved.trouble };
  }, [saved, wins]);
}
