import { NO_TIME_LIMIT } from '../../common/budget';
import type { GameMap } from '../map/map';
import { boxesOf, type Program } from '../program/program';
import { isWin, run } from '../run/run';
import { Board } from './board';
import { positionAfter, type Quest } from './position';
import { callsFunction, Pursuit, type Task, winOf } from './pursue';
import { findRegions, type Regions } from './regions';
import { toolkitFor } from './shortest';
import type { Allowed, Solution, SolveOptions } from './solution';
import { decide } from './solvability';

/** A solved completion holds the whole program, beginning included. Plain data, like a `Solution`. */
export type Completion =
  | Exclude<Solution, { kind: 'unsolvable' }>
  /** Nothing that could follow wins: the beginning fails, strands a star, or calls a function that it does not define. */
  | { readonly kind: 'dead-end' };

export interface CompleteOptions extends Omit<SolveOptions, 'onImprove'> {
  readonly onImprove?: (best: Completion) => void;
  /** Keep a definition even if the beginning does not call it yet. It may then stay unused. */
  readonly keepDefinition?: boolean;
}

/**
 * A shortest winning program that starts with the beginning's instructions. If they call the function, its definition
 * stays. If not, the definition is changed or dropped where that is better. The box limit plays no part.
 */
export function complete(map: GameMap, beginning: Program, options: CompleteOptions = {}): Completion {
  const { budget = NO_TIME_LIMIT, allow, keepDefinition, onImprove } = options;
  const prospect = new Prospects(map, allow).of(beginning, keepDefinition);
  if (prospect.kind !== 'open') return prospect;
  return winOf(new Pursuit(prospect.task, budget, onImprove && ((found) => onImprove(winOf(found)))).finish());
}

/** Where a beginning stands: it has won, it never can, or there is a search to be made. */
export type Prospect = Exclude<Completion, { kind: 'no-answer' }> | { readonly kind: 'open'; readonly task: Task };

/** Judges beginnings on one map, with no search. */
export class Prospects {
  private readonly board: Board;
  private readonly regions: Regions;

  constructor(
    private readonly map: GameMap,
    private readonly allow: Allowed = {},
  ) {
    this.board = new Board(map, allow.conds);
    this.regions = findRegions(this.board);
  }

  of({ instructions, definition }: Program, keepDefinition = false): Prospect {
    const { board, regions } = this;
    const calls = callsFunction(instructions);
    if (calls && !definition) return { kind: 'dead-end' };
    const fixed = calls || keepDefinition ? definition : null;
    const beginning = { instructions, definition: fixed };
    const trace = run(this.map, beginning);
    if (isWin(trace.outcome)) return { kind: 'solved', program: beginning, boxes: boxesOf(beginning), optimal: true };
    if (trace.failure) return { kind: 'dead-end' };

    const quest: Quest = { board, from: positionAfter(board, trace), ending: 'win' };
    const decision = decide(quest, regions);
    if (decision.reason) return { kind: 'dead-end' };
    const isUnclean = trace.segments.some(({ dropped }) => dropped !== null);
    const toolkit = { ...toolkitFor(this.allow), fixed, favourite: definition, isUnclean };
    return { kind: 'open', task: { quest, regions, plan: decision.plan, toolkit, beginning } };
  }
}
