import type { Budget } from '../../common/budget';
import { boxesOf, MAX_INSTRUCTIONS, type Program, unroll } from '../program/program';
import { isWin, run } from '../run/run';
import { folded } from './fold';
import { Trait, type Traits } from './graph';
import { type Meter, within } from './meter';
import { buildNetwork } from './network';
import type { SearchGoal } from './position';
import type { Regions } from './regions';
import { nearestFirstRoute, roughlyFewestBoxes, type Route } from './route';
import { BodySearch, type Judge, type SearchRules } from './shortest';
import type { BestEffort } from './solution';
import { type Plan, richestHauls } from './solvability';
import type { Star } from './stars';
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

/** A whole program, and a number of boxes that no win can do without. */
export interface Result extends BestEffort {
  readonly atLeast: number;
}

interface Found extends BestEffort {
  /** What follows the beginning. */
  readonly rest: Program;
  readonly traits: Traits;
  /** In the order in which it takes them. */
  readonly stars: readonly Star[];
}

/** With more stars than this, their order in the first route is worth mending before the search. */
const MANY_STARS = 10;

/** The rest of the memory is left to the process itself, the map and the programs. */
const SHARE_FOR_TABLES = 0.7;

const MOST_REORDERINGS = 4;

/** Works on one task within one budget, and keeps the best program and the best bound so far. */
export class AnytimeSearch {
  /** The first way that was found, unless the budget ran out even before that. */
  readonly route: Route | undefined;
  private best: Found | null = null;
  private atLeast: number;

  constructor(
    private readonly task: SearchTask,
    private readonly budget: Budget,
    private readonly onImprove?: (best: Result) => void,
  ) {
    this.atLeast = boxesOf(task.beginning) + 1;
    this.route = within(budget, (meter) => nearestFirstRoute(task.goal, task.regions, task.plan, meter));
    if (this.route) this.offer(this.route.toProgram());
  }

  /** The minimal program if the budget allows a proof, else the best that was found. */
  finish(): Result | null {
    const { goal, beginning } = this.task;
    if (goal.ending === 'win')
      within(this.budget, (meter) => this.raise(boxesOf(beginning) + roughlyFewestBoxes(goal, meter)));
    const hasManyStars = goal.from.held.length > MANY_STARS;
    if (hasManyStars) this.polish();
    const proved = within({ ...this.budget, bytes: this.budget.bytes * SHARE_FOR_TABLES }, (meter) =>
      this.prove(meter),
    );
    if (proved) return resultOf(proved, proved.boxes, true);
    return hasManyStars ? this.result() : this.polish();
  }

  /** Shortens the route and folds it into loops and calls. */
  polish(): Result | null {
    const { goal, rules } = this.task;
    let { route } = this;
    for (let round = 0; route; round++) {
      const current: Route = route;
      within(this.budget, (meter) => this.offer(folded(current, rules, meter)));
      route = round < MOST_REORDERINGS ? within(this.budget, (meter) => reordered(goal, current, meter)) : undefined;
      if (route && route.steps.length >= current.steps.length) break;
    }
    return this.result();
  }

  private prove(meter: Meter): Found | null {
    const { goal, regions, rules, beginning } = this.task;
    const { held } = goal.from;
    const hauls =
      goal.ending === 'win' ? [[...held.keys()].filter((star) => !held[star])] : richestHauls(goal, regions, meter);
    const network = buildNetwork(goal, rules.loops !== false, meter);
    const judge: Judge = {
      examine: (rest) => joined(this.task, rest) ?? { traits: 0, stars: [] },
      offer: (rest) => this.offer(rest),
      bound: (boxes) => this.raise(boxesOf(beginning) + boxes),
    };
    let rest = this.best && this.best.bonuses >= hauls[0].length ? this.best.rest : null;
    for (const stars of hauls) rest = new BodySearch(network, stars, rules, judge, rest, meter).run();
    return rest && joined(this.task, rest);
  }

  private offer(rest: Program): void {
    const { best } = this;
    const found = joined(this.task, rest);
    if (!found || (best && (found.bonuses - best.bonuses || best.boxes - found.boxes) <= 0)) return;
    this.best = found;
    this.report();
  }

  private raise(atLeast: number): void {
    const before = this.result()?.atLeast;
    this.atLeast = Math.max(this.atLeast, atLeast);
    if (this.result()?.atLeast !== before) this.report();
  }

  private report(): void {
    const result = this.result();
    if (result) this.onImprove?.(result);
  }

  /** The bounds meet only in a proved answer, whose ties are broken too. */
  private result(): Result | null {
    return this.best && resultOf(this.best, Math.min(this.atLeast, this.best.boxes - 1), false);
  }
}

const resultOf = ({ program, boxes, bonuses }: Found, atLeast: number, optimal: boolean): Result => ({
  program,
  boxes,
  bonuses,
  atLeast,
  optimal,
});

/** The beginning and the rest, less what would come after the win. Null if that is more than a file may hold. */
function joined({ goal, rules, beginning }: SearchTask, rest: Program): Found | null {
  const all = [...beginning.instructions, ...rest.instructions];
  if (all.length > MAX_INSTRUCTIONS) return null;
  const moves = rules.fixed ?? rest.definition;
  const { outcome, segments, bonuses } = run(goal.board.map, { instructions: all, definition: moves });
  const used = isWin(outcome) ? segments[segments.length - 1].origin.instruction + 1 : all.length;
  const instructions = all.slice(0, Math.max(used, beginning.instructions.length));
  const program = { instructions, definition: callsFunction(instructions) ? moves : null };
  const unrolled = [...unroll(program)];
  const traits =
    (unrolled.length > segments.length ? Trait.Unclean : 0) |
    (program.definition ? Trait.Function : 0) |
    (instructions.some(({ kind }) => kind === 'loop') ? Trait.Loop : 0) |
    (unrolled.some(({ move }) => move.colour) ? Trait.Cond : 0);
  const stars = segments.flatMap(({ collected }) => collected.map((cell) => goal.board.starAt(cell)));
  const kept = {
    instructions: instructions.slice(beginning.instructions.length),
    definition: rules.fixed ? null : program.definition,
  };
  return { program, boxes: boxesOf(program), optimal: false, bonuses, rest: kept, traits, stars };
}

export const callsFunction = (instructions: Program['instructions']): boolean =>
  instructions.some(({ kind }) => kind === 'call');
