import type { Budget } from '../../common/budget';
import { boxesOf, MAX_INSTRUCTIONS, type Program } from '../program/program';
import { isWin, run } from '../run/run';
import { Corridor } from './corridor';
import { type Meter, within } from './meter';
import type { SearchGoal } from './position';
import type { Regions } from './regions';
import { nearestFirstRoute, type Route } from './route';
import { findShortest, type SearchRules } from './shortest';
import type { BestEffort } from './solution';
import type { Plan } from './solvability';
import { StarSets, type StarTracker } from './star-tracker';
import { buildStates } from './states';
import { reordered } from './tour';

/** A goal that is known to be possible. */
export interface SearchTask {
  readonly goal: SearchGoal;
  readonly regions: Regions;
  readonly plan: Plan;
  readonly rules: SearchRules;
  /** The instructions that led to where the search starts. */
  readonly beginning: Program;
}

/** With no more than this many spots times sets of stars, a proof is sure to be quick. */
const SMALL_SEARCH = 400_000;

/** Many stars may still make few sets, as along one path. A proof this small is tried before anything else. */
const SMALL_PROOF_BYTES = 4 * 1024 * 1024;

const CORRIDOR_RADII = [2, 4];
const MOST_REORDERINGS = 4;

/** Works on one task within one budget, and keeps the best program so far. */
export class AnytimeSearch {
  best: BestEffort | null = null;
  /** The first way that was found, unless the budget ran out even before that. */
  readonly route: Route | undefined;

  constructor(
    private readonly task: SearchTask,
    private readonly budget: Budget,
    private readonly onImprove?: (best: BestEffort) => void,
  ) {
    this.route = within(budget, (meter) => nearestFirstRoute(task.goal, task.regions, task.plan, meter));
    if (this.route) this.offer(this.route.toProgram());
  }

  /** The minimal program if the budget allows a proof, else the best that was found. */
  finish(): BestEffort | null {
    const { board, from } = this.task.goal;
    const { bytes } = this.budget;
    const starsLeft = from.held.length - from.held.reduce((sum, flag) => sum + flag, 0);
    if (board.spotCount * 2 ** starsLeft <= SMALL_SEARCH) return this.prove(bytes) ?? this.polish();
    const quick = this.prove(Math.min(bytes, SMALL_PROOF_BYTES));
    if (quick) return quick;
    this.polish();
    return this.prove(bytes) ?? this.best;
  }

  /** Shortens the route and folds it into loops and calls. */
  polish(): BestEffort | null {
    const { goal } = this.task;
    const fold = (route: Route, radius: number): unknown =>
      within(this.budget, (meter) => this.search(new Corridor(goal.board, route, radius, meter), meter));
    if (!this.route) return this.best;
    let shortest = this.route;
    fold(shortest, 0);
    for (let round = 0; round < MOST_REORDERINGS; round++) {
      const route = within(this.budget, (meter) => reordered(goal, shortest, meter));
      if (!route || route.steps.length >= shortest.steps.length) break;
      shortest = route;
      fold(shortest, 0);
    }
    for (const radius of CORRIDOR_RADII) fold(shortest, radius);
    return this.best;
  }

  /** It takes no bound from the programs found before, so that a proved answer never depends on timing. */
  private prove(bytes: number): BestEffort | null {
    const { board, from } = this.task.goal;
    const found = within({ ...this.budget, bytes }, (meter) =>
      this.search(new StarSets(board, from.held, meter), meter),
    );
    return found ? { ...found, optimal: true } : null;
  }

  private search(tracker: StarTracker, meter: Meter): BestEffort | null {
    let last: BestEffort | null = null;
    findShortest(buildStates(this.task.goal, tracker, meter), this.task.rules, meter, (rest) => {
      last = this.offer(rest);
      meter.work(rest.instructions.length * 8);
    });
    return last;
  }

  private offer(rest: Program): BestEffort | null {
    const { best } = this;
    const found = joined(this.task, rest);
    if (found && (!best || (found.bonuses - best.bonuses || best.boxes - found.boxes) > 0)) {
      this.best = found;
      this.onImprove?.(found);
    }
    return found;
  }
}

/** The beginning and the rest, less what would come after the win. Null if that is more than a file may hold. */
function joined({ goal, rules, beginning }: SearchTask, rest: Program): BestEffort | null {
  const all = [...beginning.instructions, ...rest.instructions];
  if (all.length > MAX_INSTRUCTIONS) return null;
  const moves = rules.fixed ?? rest.definition;
  const { outcome, segments, bonuses } = run(goal.board.map, { instructions: all, definition: moves });
  const used = isWin(outcome) ? segments[segments.length - 1].origin.instruction + 1 : all.length;
  const instructions = all.slice(0, Math.max(used, beginning.instructions.length));
  const program = { instructions, definition: callsFunction(instructions) ? moves : null };
  return { program, boxes: boxesOf(program), optimal: false, bonuses };
}

export const callsFunction = (instructions: Program['instructions']): boolean =>
  instructions.some(({ kind }) => kind === 'call');
