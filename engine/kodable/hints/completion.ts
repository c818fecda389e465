import { type Budget, NO_TIME_LIMIT } from '../../common/budget';
import type { GameMap } from '../map/map';
import { boxesOf, type Program, sameMove } from '../program/program';
import { isWin, run } from '../run/run';
import { AnytimeSearch, callsFunction, type SearchTask } from '../solver/anytime-search';
import { Board } from '../solver/board';
import { MOVES } from '../solver/codes';
import { positionAfter, type SearchGoal } from '../solver/position';
import { findRegions, type Regions } from '../solver/regions';
import type { Route } from '../solver/route';
import type { Answer } from '../solver/solution';
import { decide } from '../solver/solvability';

export interface Advice {
  readonly kept: number;
  readonly completion: Answer;
}

/** The first `count` instructions, with the definition. */
export const prefixOf = ({ instructions, definition }: Program, count: number): Program => ({
  instructions: instructions.slice(0, count),
  definition,
});

const LONG_PROGRAM = 1000;

/** Completes programs on one map. A completion is a whole winning program that starts with a given prefix. */
export class Completer {
  private readonly board: Board;
  private readonly regions: Regions;

  constructor(
    private readonly map: GameMap,
    private readonly budget: Budget = NO_TIME_LIMIT,
  ) {
    this.board = new Board(map);
    this.regions = findRegions(this.board);
  }

  /**
   * With no search: the answer if the prefix has won, null if nothing after it can win, or else the search to make.
   * Null too for a long prefix once the time is up, since even running it is slow.
   * A definition that the prefix does not call may be changed or dropped.
   */
  assess({ instructions, definition }: Program): Answer | SearchTask | null {
    const { board, regions } = this;
    const calls = callsFunction(instructions);
    if (calls && !definition) return null;
    if (instructions.length > LONG_PROGRAM && this.budget.isOutOfTime()) return null;
    const beginning = { instructions, definition: calls ? definition : null };
    const trace = run(this.map, beginning);
    if (isWin(trace.outcome)) return { program: beginning, boxes: boxesOf(beginning), optimal: true };
    if (trace.failure) return null;

    const goal: SearchGoal = { board, from: positionAfter(board, trace), ending: 'win' };
    const decision = decide(goal, regions);
    if (decision.reason) return null;
    const rules = { fixed: beginning.definition, favourite: definition };
    return { goal, regions, plan: decision.plan, rules, beginning };
  }

  /** The best completion that the budget allows, whatever the box limit, and the first route if it took a search. */
  search(prefix: Program, effort: 'finish' | 'polish' = 'finish'): { completion: Answer | null; route?: Route } {
    const task = this.assess(prefix);
    if (!task || 'program' in task) return { completion: task };
    const search = new AnytimeSearch(task, this.budget);
    return { completion: search[effort](), route: search.route };
  }

  /** How much of a program to keep, up to `most` instructions, and how to go on. The map must be solvable. */
  advise(program: Program, most: number): Advice | null {
    const canWin = (count: number): boolean => this.assess(prefixOf(program, count)) !== null;
    const kept = canWin(most) ? most : lastWhere(most, canWin);
    const prefix = prefixOf(program, kept);
    const { completion, route } = this.search(prefix);
    if (!completion) return null;

    const { boxLimit } = this.map;
    if (boxLimit !== null) {
      const advice = completion.boxes <= boxLimit ? { kept, completion } : this.withinLimit(prefix, boxLimit);
      if (advice) return advice;
    }
    return { kept, completion: route && !completion.optimal ? this.alongRoute(prefix, route, completion) : completion };
  }

  /** Null unless par is proved to be within the limit. Cutting back on a guess could go round in circles. */
  private withinLimit(tooLong: Program, limit: number): Advice | null {
    const { length } = tooLong.instructions;
    const par = length > 0 ? this.search(prefixOf(tooLong, 0)).completion : null;
    if (!par?.optimal || par.boxes > limit) return null;
    let advice: Advice = { kept: 0, completion: par };
    lastWhere(Math.min(length, limit + 1), (kept) => {
      const { completion } = this.search(prefixOf(tooLong, kept));
      if (!completion || completion.boxes > limit) return false;
      advice = { kept, completion };
      return true;
    });
    return advice;
  }

  /**
   * Unproved completions may each set off a different way, and hints that followed them might never arrive.
   * The first route always gets closer to a star, so its next move is taken, with the best completion of that.
   */
  private alongRoute(prefix: Program, route: Route, found: Answer): Answer {
    const { instructions } = prefix;
    const next = MOVES[route.steps[0].code];
    const proposed = found.program.instructions[instructions.length];
    if (proposed.kind === 'move' && sameMove(proposed, next)) return found;
    const definition = callsFunction(instructions) ? prefix.definition : null;
    const { completion } = this.search({ instructions: [...instructions, next], definition }, 'polish');
    const plain = { instructions: [...instructions, ...route.toProgram().instructions], definition };
    const program = completion?.program ?? plain;
    return { program, boxes: boxesOf(program), optimal: false };
  }
}

/** The highest count that passes, given that 0 does and `tooMany` does not. */
export function lastWhere(tooMany: number, passes: (count: number) => boolean): number {
  let [low, high] = [0, tooMany];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (passes(middle)) low = middle;
    else high = middle;
  }
  return low;
}
