import { LOOP_MOVES, MAX_LOOP_COUNT, type Program } from '../program/program';
import { type Heading, NONE, type Spot } from './board';
import { type MoveCode, MOVES } from './codes';
import { LOOP_COST } from './distances';
import type { Meter } from './meter';
import type { SearchGoal } from './position';
import type { Regions } from './regions';
import type { Plan } from './solvability';
import { BreadthFirstWalker } from './walker';

/** One move of a route: the roll that it stops, and the heading that it gives. */
export interface Step {
  readonly code: MoveCode;
  readonly from: Heading;
  readonly to: Heading;
  /** The stars that the roll collected. */
  readonly stars: readonly number[];
}

const NO_STARS: readonly number[] = [];

/** A list of moves that follows the ball and its stars as it grows. No move of it is dropped. */
export class Route {
  readonly steps: Step[] = [];
  readonly held: Uint8Array;
  heading: Heading;

  constructor(
    private readonly goal: SearchGoal,
    private readonly meter: Meter,
  ) {
    this.held = goal.from.held.slice();
    this.heading = goal.from.heading;
  }

  add(code: MoveCode): void {
    const { board } = this.goal;
    const from = this.heading;
    const stop = from === NONE ? board.start : board.stopOf(from, code >> 2);
    const stars = from === NONE ? NO_STARS : this.starsBetween(from >> 1, stop);
    for (const star of stars) this.held[star] = 1;
    this.heading = board.headingFrom(stop, code & 3);
    this.meter.take(80);
    this.steps.push({ code, from, to: this.heading, stars });
  }

  toProgram(): Program {
    return { instructions: this.steps.map(({ code }) => MOVES[code]), definition: null };
  }

  /** Those that are not yet held. */
  starsBetween(from: Spot, to: Spot): readonly number[] {
    const { stars, starsBefore } = this.goal.board;
    const first = starsBefore[Math.min(from, to)];
    const end = starsBefore[Math.max(from, to) + 1];
    if (first === end) return NO_STARS;
    this.meter.work(end - first);
    const found: number[] = [];
    for (let index = first; index < end; index++) if (!this.held[stars[index]]) found.push(stars[index]);
    return found;
  }

  /** Goes to the nearest heading whose roll meets the goal. All the stars that are wanted must be held. */
  finish(walker: BreadthFirstWalker): void {
    const last = walker.walk(this.heading, (heading) => (isLastRoll(this.goal, heading) ? 'found' : 'go-on'));
    for (const code of walker.movesTo(last)) this.add(code);
  }
}

export function isLastRoll({ board, ending }: SearchGoal, heading: Heading): boolean {
  const end = board.endOf(heading);
  const target = board.targetOn(heading >> 1, end);
  return ending === 'win' ? target !== NONE : target === end;
}

/** A bound that takes one walk: the moves to the farthest star or the flag, at a loop's ten moves in three boxes. */
export function roughlyFewestBoxes(goal: SearchGoal, meter: Meter): number {
  const seen = new Route(goal, meter);
  let [farthest, hasEnded] = [0, false];
  new BreadthFirstWalker(goal.board, meter).walk(goal.from.heading, (heading, moves) => {
    const stars = seen.starsBetween(heading >> 1, goal.board.endOf(heading));
    for (const star of stars) seen.held[star] = 1;
    if (stars.length > 0 || !hasEnded) farthest = moves;
    hasEnded ||= isLastRoll(goal, heading);
    return 'go-on';
  });
  return Math.ceil((farthest * LOOP_COST) / (MAX_LOOP_COUNT * LOOP_MOVES));
}

/**
 * Follows a plan, always to the nearest star of the current region. Each move either takes a star or brings the next
 * one closer, so a route that is planned afresh after every move still gets there.
 */
export function nearestFirstRoute(goal: SearchGoal, regions: Regions, plan: Plan, meter: Meter): Route {
  const { board } = goal;
  const route = new Route(goal, meter);
  const walker = new BreadthFirstWalker(board, meter);
  const regionAt = (spot: Spot): number => regions.ofLane[board.laneOf[spot]];
  const starsLeft = meter.ints(regions.count + 1);
  const count = (star: number, change: number): void => {
    starsLeft[regionAt(board.starSpots[star])] += change;
    starsLeft[regionAt(board.twin[board.starSpots[star]])] += change;
  };
  const add = (code: MoveCode): void => {
    route.add(code);
    for (const star of route.steps[route.steps.length - 1].stars) count(star, -1);
  };
  for (let star = 0; star < route.held.length; star++) if (!route.held[star]) count(star, 1);

  for (const region of plan) {
    while (starsLeft[region] > 0) {
      const found = walker.walk(route.heading, (heading) => {
        const here = regionAt(heading >> 1);
        if (here !== region) return here > region ? 'skip' : 'go-on';
        return route.starsBetween(heading >> 1, board.endOf(heading)).length > 0 ? 'found' : 'go-on';
      });
      walker.movesTo(found).forEach(add);
      // The move that ends this roll takes the star. It must not leave the region, and going back never does.
      const back = board.directionOf(found) ^ 2;
      const [turn = back] = [back ^ 1, back ^ 3].filter((direction) => {
        const next = board.headingFrom(board.endOf(found), direction);
        return next !== NONE && regionAt(next >> 1) === region;
      });
      add(turn);
    }
  }
  route.finish(walker);
  return route;
}
