import type { MoveSet } from './codes';
import { Trait, type Traits } from './graph';
import type { Meter } from './meter';
import type { Side } from './network';

/** The moves that each of the function's three slots may hold. A call may use any of them, afresh each time. */
export type Pattern = readonly [MoveSet, MoveSet, MoveSet];

/** Which programs a search looks at. */
export interface Query {
  readonly pattern: Pattern | null;
  readonly forbidden: Traits;
  /** Only ways that cost less are followed. */
  readonly limit: number;
}

export const LOOP_COST = 3;

/** This far or farther, or beyond what is on no way within the limit. */
export const FAR = 0xffff;

/** For a few stars, the least that it costs to take each set of them between each state and one end of the network. */
export class Distances {
  /** An entry is `(state << starCount) | set`. */
  readonly costs: Uint16Array;
  isForward = false;

  constructor(
    states: number,
    readonly starCount: number,
    /** For each edge, the set that it takes. */
    public masks: Int32Array,
    meter: Meter,
  ) {
    meter.take(2 * states * 2 ** starCount);
    this.costs = new Uint16Array(states << starCount);
  }
}

/** Fills tables of distances, one cost at a time. Its own tables serve one sweep after another. */
export class Sweeper {
  /** The entries to go on from, in order of cost. */
  private queue: Int32Array = new Int32Array(0);
  private length = 0;
  /** For each entry, 1 once a call has passed it after one move, and 2 after two. */
  private passed: Uint8Array = new Uint8Array(0);

  private costs: Uint16Array = new Uint16Array(0);
  private allStars = 0;
  private guideCosts: Uint16Array | null = null;
  private unguidedStars = 0;
  private limit = 0;

  constructor(private readonly meter: Meter) {}

  /**
   * Fills the table, and returns what a whole way with all its stars costs at least. A `guide` went the other way, for
   * a query no narrower and the first of the same stars. What it rules out is left out.
   */
  sweep(table: Distances, side: Side, query: Query, guide: Distances | null): number {
    const { costs, starCount } = table;
    this.begin(table, guide, query.limit);
    table.isForward = side.isForward;
    for (const source of side.sources) this.reach(source << starCount, 0, 0);

    // The entries of cost c begin at `layers[c + LOOP_COST]`.
    const layers = Array.from({ length: LOOP_COST + 1 }, () => 0);
    for (let cost = 1; cost < Math.min(query.limit, FAR) && layers[cost] < this.length; cost++) {
      const first = layers[cost + LOOP_COST - 1];
      layers.push(this.length);
      this.meter.work((this.length - first) * 4);
      this.followMoves(table, side, query, first, cost);
      this.followLoops(table, side, query.forbidden, layers[cost], layers[cost + 1], cost);
    }
    return Math.min(query.limit, ...side.sinks.map((sink) => costs[(sink << starCount) | this.allStars]));
  }

  private begin({ costs, starCount }: Distances, guide: Distances | null, limit: number): void {
    if (this.passed.length >= costs.length) this.passed.fill(0, 0, costs.length);
    else {
      this.meter.take(costs.length);
      this.queue = this.meter.ints(costs.length);
      this.passed = new Uint8Array(costs.length);
    }
    this.meter.work(costs.length >> 6);
    this.costs = costs.fill(FAR);
    this.allStars = (1 << starCount) - 1;
    this.guideCosts = guide?.costs ?? null;
    this.unguidedStars = starCount - (guide?.starCount ?? 0);
    this.limit = limit;
    this.length = 0;
  }

  /** An edge's stars need not be counted, so it leads to one entry for each set of them. */
  private reach(without: number, stars: number, cost: number): void {
    const { costs, guideCosts } = this;
    for (let some = stars; ; some = (some - 1) & stars) {
      const entry = without | some;
      if (costs[entry] > cost) {
        // One that is ruled out is noted too, so that the many later ways to it end at their first test.
        costs[entry] = cost;
        const rest = guideCosts === null ? 0 : guideCosts[(entry ^ this.allStars) >> this.unguidedStars];
        if (cost + rest < this.limit) this.queue[this.length++] = entry;
      }
      if (some === 0) return;
    }
  }

  /** The solver's inner loop: single moves and calls. An edge is left to the set that has none of its stars. */
  private followMoves(table: Distances, side: Side, { pattern, forbidden }: Query, first: number, cost: number): void {
    const { queue, passed, allStars, length } = this;
    const { costs, starCount, masks } = table;
    const { starts, edges, ends, marks, onward } = side;
    const firsts = pattern ? pattern[side.isForward ? 0 : 2] : 0;
    const seconds = pattern ? pattern[1] : 0;
    const thirds = pattern ? pattern[side.isForward ? 2 : 0] : 0;
    const { Unclean } = Trait;

    for (let place = first; place < length; place++) {
      const state = queue[place] >> starCount;
      const set = queue[place] & allStars;
      for (let one = starts[state << 1], oneEnd = starts[(state << 1) + 1]; one < oneEnd; one++) {
        const mark = marks[one];
        const starsOfOne = masks[edges[one]];
        if ((mark & forbidden) | (set & starsOfOne)) continue;
        const second = ends[one];
        const afterOne = (second << starCount) | set;
        // A move that is dropped or left over is never worth a box of its own.
        if (!(mark & Unclean) && costs[afterOne | starsOfOne] > cost) this.reach(afterOne, starsOfOne, cost);
        if (!(mark & firsts) || !(onward[second] & seconds) || passed[afterOne | starsOfOne] & 1) continue;
        if (starsOfOne === 0) passed[afterOne] |= 1;
        for (let two = starts[second << 1], twoEnd = starts[(second << 1) + 1]; two < twoEnd; two++) {
          if (!(marks[two] & seconds) || marks[two] & forbidden) continue;
          const third = ends[two];
          if (!(onward[third] & thirds)) continue;
          const starsOfTwo = starsOfOne | masks[edges[two]];
          const afterTwo = (third << starCount) | set | starsOfTwo;
          if (set & starsOfTwo || passed[afterTwo] & 2) continue;
          if (starsOfTwo === 0) passed[afterTwo] |= 2;
          for (let three = starts[third << 1], threeEnd = starts[(third << 1) + 1]; three < threeEnd; three++) {
            if (!(marks[three] & thirds) || marks[three] & forbidden) continue;
            const stars = starsOfTwo | masks[edges[three]];
            const afterCall = (ends[three] << starCount) | set;
            if (!(set & stars) && costs[afterCall | stars] > cost) this.reach(afterCall, stars, cost);
          }
        }
      }
    }
  }

  private followLoops(table: Distances, side: Side, forbidden: Traits, first: number, end: number, cost: number): void {
    const { queue, allStars } = this;
    const { costs, starCount, masks } = table;
    const { starts, edges, ends, marks } = side;
    for (let place = first; place < end; place++) {
      const state = queue[place] >> starCount;
      const set = queue[place] & allStars;
      for (let loop = starts[(state << 1) + 1], loopEnd = starts[(state << 1) + 2]; loop < loopEnd; loop++) {
        const stars = masks[edges[loop]];
        const after = (ends[loop] << starCount) | set;
        if (costs[after | stars] > cost && !((marks[loop] & forbidden) | (set & stars))) this.reach(after, stars, cost);
      }
    }
  }
}
