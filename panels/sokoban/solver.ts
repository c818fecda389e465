import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { JobCancelled } from '../../app/common/jobs';
import { SOLVE_SOKOBAN } from '../../app/sokoban/jobs';
import { type Answer, type Level, NO_ANSWER, type Position } from '../../engine/sokoban';
import { jobs } from '../common/host';

export interface Search {
  readonly purpose: 'hint' | 'solution';
  readonly soFar: Answer | null;
}

export interface Solver {
  readonly search: Search | null;
  /** Null if it was abandoned. */
  readonly run: (purpose: Search['purpose'], from: Position) => Promise<Answer | null>;
  /** Ends the search, which then gives its best so far. */
  readonly stop: () => void;
  readonly abandon: (purpose?: Search['purpose']) => void;
}

/** A hint needs no proof, so it waits only this long for a better answer than its first. */
const HINT_PATIENCE_MS = 1000;

/** One search at a time, in a worker. */
export function useSolver(level: Level, seconds: number): Solver {
  const [search, setSearch] = useState<Search | null>(null);
  const running = useRef<{ purpose: Search['purpose']; controller: AbortController } | null>(null);
  const stop = (): void => running.current?.controller.abort();
  const abandon: Solver['abandon'] = (purpose) => {
    if (purpose && running.current?.purpose !== purpose) return;
    stop();
    running.current = null;
    setSearch(null);
  };
  useLayoutEffect(() => () => abandon(), []);

  const run: Solver['run'] = async (purpose, { player, boxes }) => {
    stop();
    const own = { purpose, controller: new AbortController() };
    running.current = own;
    setSearch({ purpose, soFar: null });
    let latest = NO_ANSWER;
    const onProgress = (soFar: Answer): void => {
      const isFirstFind = soFar.solvable && !latest.solvable;
      if (purpose === 'hint' && isFirstFind) setTimeout(() => own.controller.abort(), HINT_PATIENCE_MS);
      latest = soFar;
      setSearch({ purpose, soFar });
    };
    try {
      const input = { level, from: { player, boxes }, seconds };
      latest = await jobs.run(SOLVE_SOKOBAN, input, { onProgress, signal: own.controller.signal });
    } catch (error) {
      if (!(error instanceof JobCancelled)) throw error;
    } finally {
      if (running.current === own) setSearch(null);
    }
    return running.current === own ? latest : null;
  };
  return { search, run, stop, abandon };
}
