import { type Board, type Heading, NONE, type Spot } from './board';
import { GRASS, type MoveCode } from './codes';
import type { Meter } from './meter';
import type { Quest } from './position';
import type { Regions } from './regions';
import type { Plan } from './solvability';
import { IntList } from './tables';

/** A breadth-first search over headings, which knows nothing of stars. Its tables serve one walk after another. */
export class Walker {
  /** For each heading, the one before it and its move; 0 if the walk has not come to it. */
  private readonly cameBy: Int32Array;
  private readonly queue: IntList;

  constructor(
    private readonly board: Board,
    private readonly meter: Meter,
  ) {
    this.cameBy = meter.ints(board.spotCount * 2);
    this.queue = new IntList(meter);
  }

  /**
   * Visits headings, nearest first, until `visit` says that it has found one, and returns that or `NONE`.
   * It does not go on from those that it is told to skip.
   */
  walk(from: Heading, visit: (heading: Heading, moves: number) => 'found' | 'skip' | 'go-on'): Heading {
    const { board, cameBy, queue } = this;
    for (let index = 0; index < queue.length; index++) cameBy[queue.items[index]] = 0;
    queue.length = 0;
    if (from === NONE) this.setOff(from, board.start, GRASS);
    else this.enter(from, NONE);
    for (let head = 0, moves = from === NONE ? 1 : 0, layerEnd = queue.length; head < queue.length; head++) {
      this.meter.work(8);
      if (head === layerEnd) [moves, layerEnd] = [moves + 1, queue.length];
      const heading = queue.items[head];
      const verdict = visit(heading, moves);
      if (verdict === 'found') return heading;
      if (verdict === 'skip') continue;
      for (let signal = GRASS; signal < board.signals; signal++) {
        const stop = board.stopOf(heading, signal);
        if (stop !== NONE) this.setOff(heading, stop, signal);
      }
    }
    return NONE;
  }

  /** The moves by which the last walk came to a heading. */
  movesTo(heading: Heading): MoveCode[] {
    const moves: MoveCode[] = [];
    for (let at = heading; at !== NONE && this.cameBy[at] !== NONE; at = (this.cameBy[at] >> 4) - 2) {
      moves.push(this.cameBy[at] & 0xf);
    }
    return moves.reverse();
  }

  private setOff(from: Heading, spot: Spot, signal: number): void {
    for (let direction = 0; direction < 4; direction++) {
      const next = this.board.headingFrom(spot, direction);
      if (next !== NONE && this.cameBy[next] === 0) this.enter(next, ((from + 2) << 4) | (signal * 4 + direction));
    }
  }

  private enter(heading: Heading, cameBy: number): void {
    this.cameBy[heading] = cameBy;
    this.queue.push(heading);
  }
}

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
    private readonly quest: Quest,
    private readonly meter: Meter,
  ) {
    this.held = quest.from.held.slice();
    this.heading = quest.from.heading;
  }

  add(code: MoveCode): void {
    const { board } = this.quest;
    const from = this.heading;
    const stop = from === NONE ? board.start : board.stopOf(from, code >> 2);
    const stars = from === NONE ? NO_STARS : this.starsBetween(from >> 1, stop);
    for (const star of stars) this.held[star] = 1;
    this.heading = board.headingFrom(stop, code & 3);
    this.meter.take(80);
    this.steps.push({ code, from, to: this.heading, stars });
  }

  /** Those that are not yet held. */
  starsBetween(from: Spot, to: Spot): readonly number[] {
    const { stars, starsBefore } = this.quest.board;
    const first = starsBefore[Math.min(from, to)];
    const end = starsBefore[Math.max(from, to) + 1];
    if (first === end) return NO_STARS;
    this.meter.work(end - first);
    const found: number[] = [];
    for (let index = first; index < end; index++) if (!this.held[stars[index]]) found.push(stars[index]);
    return found;
  }

  /** Goes to the nearest heading whose roll ends the quest. All the stars that are wanted must be held. */
  finish(walker: Walker): void {
    const last = walker.walk(this.heading, (heading) => (isLastRoll(this.quest, heading) ? 'found' : 'go-on'));
    for (const code of walker.movesTo(last)) this.add(code);
  }
}

export function isLastRoll({ board, ending }: Quest, heading: Heading): boolean {
  const end = board.endOf(heading);
  const target = board.targetOn(heading >> 1, end);
  return ending === 'win' ? target !== NONE : target === end;
}

/**
 * Follows a plan, always to the nearest star of the current region. Each move either takes a star or brings the next
 * one closer, so a route that is planned afresh after every move still gets there.
 */
export function nearestFirstRoute(quest: Quest, regions: Regions, plan: Plan, meter: Meter): Route {
  const { board } = quest;
  const route = new Route(quest, meter);
  const walker = new Walker(board, meter);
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
