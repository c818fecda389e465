import type { Budget } from '../../common/budget';
import type { GameMap } from '../map/map';
import type { Allowed, Answer } from '../solver/solution';
import { solve } from '../solver/solve';
import type { Idea } from './request';

/** What a learner knows who has come as far as an idea. */
export const KNOWN_WITH: Readonly<Record<Idea, Allowed>> = {
  sequence: { conds: false, loops: false, function: false },
  conditional: { loops: false, function: false },
  loop: { function: false },
  function: {},
};

/** Everything but the idea. Nothing can be done without a sequence. */
export const ALL_BUT: Readonly<Record<Exclude<Idea, 'sequence'>, Allowed>> = {
  conditional: { conds: false },
  loop: { loops: false },
  function: { function: false },
};

/** Limited by memory alone: with a clock, one seed could give two maps. */
const PROOF_BUDGET: Budget = { isOutOfTime: () => false, bytes: 64 * 1024 * 1024 };

export interface Proof {
  /** A minimal program that uses no later idea. */
  readonly answer: Answer;
  /** The most boxes that still cannot win without the idea, where the idea only saves boxes. */
  readonly boxLimit: number | null;
}

/** Proves that a map's par needs the idea and no later one. Null if that is not so. */
export function proveTeaches(map: GameMap, idea: Idea): Proof | null {
  const solveWith = (allow: Allowed): ReturnType<typeof solve> => solve(map, { budget: PROOF_BUDGET, allow });
  const proved = (allow: Allowed): Answer | null => {
    const solution = solveWith(allow);
    return solution.kind === 'solved' && solution.optimal ? solution : null;
  };

  const answer = proved(KNOWN_WITH[idea]);
  if (!answer || (idea !== 'function' && proved({})?.boxes !== answer.boxes)) return null;
  if (idea === 'sequence') return { answer, boxLimit: null };
  if (idea === 'conditional') return solveWith(ALL_BUT[idea]).kind === 'unsolvable' ? { answer, boxLimit: null } : null;
  const without = proved(ALL_BUT[idea]);
  return without && without.boxes > answer.boxes ? { answer, boxLimit: without.boxes - 1 } : null;
}
