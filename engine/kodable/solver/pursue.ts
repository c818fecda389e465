import type { Budget } from '../../common/budget';
import { boxesOf, MAX_INSTRUCTIONS, type Program } from '../program/program';
import { isWin, run } from '../run/run';
import { MOVES } from './codes';
import { within } from './meter';
import type { Quest } from './position';
import type { Regions } from './regions';
import { nearestFirstRoute, type Route } from './route';
import { findShortest, type Toolkit } from './shortest';
import type { BestEffort } from './solution';
import type { Plan } from './solvability';
import { buildStates } from './states';
import { StarSets } from './tally';

/** A quest that is known to be possible. */
export interface Task {
  readonly quest: Quest;
  readonly regions: Regions;
  readonly plan: Plan;
  readonly toolkit: Toolkit;
  /** The instructions that led to the quest's position. */
  readonly beginning: Program;
}

export type Found = BestEffort;

export const programAlong = (route: Route): Program => ({
  instructions: route.steps.map(({ code }) => MOVES[code]),
  definition: null,
});

/** The best whole program that the budget allows, or null if it allows none. */
export function pursue(task: Task, budget: Budget, onImprove?: (best: Found) => void): Found | null {
  const { quest, regions, plan, toolkit } = task;
  let best: Found | null = null;
  const offer = (rest: Program): void => {
    const found = joined(task, rest);
    if (!found || (best && (found.bonuses - best.bonuses || best.boxes - found.boxes) <= 0)) return;
    best = found;
    onImprove?.(found);
  };
  const prove = (bytes: number): Found | null | undefined =>
    within({ ...budget, bytes }, (meter) => {
      const graph = buildStates(quest, new StarSets(quest.board, quest.from.held, meter), meter);
      let last: Program | undefined;
      findShortest(graph, toolkit, meter, (rest) => offer((last = rest)));
      const found = last && joined(task, last);
      return found && { ...found, optimal: true };
    });

  const route = within(budget, (meter) => nearestFirstRoute(quest, regions, plan, meter));
  if (route) offer(programAlong(route));
  return prove(budget.bytes) ?? best;
}

/** The beginning and the rest, less what would come after the win. Null if that is more than a file may hold. */
export function joined({ quest, toolkit, beginning }: Task, rest: Program): Found | null {
  const all = [...beginning.instructions, ...rest.instructions];
  const moves = toolkit.fixed ?? rest.definition;
  const { outcome, segments, bonuses } = run(quest.board.map, { instructions: all, definition: moves });
  const used = isWin(outcome) ? segments[segments.length - 1].origin.instruction + 1 : all.length;
  if (used > MAX_INSTRUCTIONS) return null;
  const instructions = all.slice(0, used);
  const isCalled = instructions.some(({ kind }) => kind === 'call');
  const program = { instructions, definition: toolkit.fixed ?? (isCalled ? moves : null) };
  return { program, boxes: boxesOf(program), optimal: false, bonuses };
}
