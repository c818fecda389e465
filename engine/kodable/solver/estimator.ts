import { Distances, FAR, type Query, Sweeper } from './distances';
import type { Meter } from './meter';
import type { Network } from './network';
import type { Estimates } from './search';
import { masksOf, type Star, StarSurvey } from './stars';

/** The guides of a pattern: those of its ancestors, and last its own. Each went the other way from the one before. */
export type Guides = readonly Distances[];

/** So few stars need no sorting out. */
const TOO_FEW_TO_SURVEY = 3;

/** The stars of the smallest table. Each step of effort adds two, and so makes the tables four times as large. */
export const FEWEST_STARS = 5;
const STARS_PER_EFFORT = 2;

/** Nearer the root than this, a pattern is so wide that only its smallest guide is worth the work. */
export const NARROW_DEPTH = 3;

/** With up to this many stars, the guides grow to hold them all. */
const FEW_STARS = 10;
/** The stars of each guide on the way there. Each is dear unless the one before it rules most entries out. */
const LADDER = [FEWEST_STARS, 6, 8, FEW_STARS];
const MOST_ENTRIES = 1 << 23;

/** A table is judged by its bound, and then by how much it says of all states. */
const WEIGHT_OF_BOUND = 10;
const CANDIDATES = 8;

/** Gives lower bounds for a query by leaving out most of the stars. More effort leaves out fewer. */
export class Estimator {
  /** The stars that a way must be made to take. Those that raise a bound most come first. */
  readonly stars: Star[];
  /** True if the guides of a narrow pattern have every star, so that their bounds are exact. */
  readonly isExact: boolean;
  private readonly mostStars: number;
  private readonly sweeper: Sweeper;
  private readonly masksOfFirst: Int32Array[] = [];
  private readonly guides: Distances[][] = [];
  private readonly tablesBySize: Distances[][] = [];
  private chosen = FEWEST_STARS;

  constructor(
    private readonly network: Network,
    wanted: readonly Star[],
    private readonly meter: Meter,
  ) {
    const survey = wanted.length > TOO_FEW_TO_SURVEY ? new StarSurvey(network, meter) : null;
    this.stars = survey ? survey.farthestFirst(survey.essential(wanted)) : [...wanted];
    const thatFit = Math.max(FEWEST_STARS, Math.floor(Math.log2(MOST_ENTRIES / network.size)));
    this.mostStars = Math.min(this.stars.length, thatFit);
    this.isExact = this.stars.length <= Math.min(FEW_STARS, thatFit);
    this.sweeper = new Sweeper(meter);
  }

  /** Adds a pattern's own guides to its parent's. */
  narrow(query: Query, depth: number, inherited: Guides): { readonly bound: number; readonly guides: Guides } {
    const { forward, backward } = this.network;
    const ladder = this.isExact && depth >= NARROW_DEPTH ? LADDER : [FEWEST_STARS];
    const sizes = [...new Set(ladder.map((size) => Math.min(size, this.stars.length)))];
    const finer = sizes.filter((size) => size > (inherited.at(-1)?.starCount ?? -1));
    const guides = [...inherited];
    let bound = 0;
    for (const size of finer.length > 0 ? finer : sizes.slice(-1)) {
      if (bound >= query.limit) break;
      const guide = guides.at(-1) ?? null;
      const table = ((this.guides[guides.length] ??= [])[size] ??= this.tableOfFirst(size));
      bound = this.sweeper.sweep(table, guide?.isForward === false ? forward : backward, query, guide);
      guides.push(table);
    }
    return { bound, guides };
  }

  /** Stops as soon as the bound is at the limit, and the estimates are then of no use. */
  estimate(query: Query, effort: number, guides: Guides): Estimates & { readonly bound: number } {
    const own = guides.at(-1);
    const wanted = this.isExact && own ? Infinity : FEWEST_STARS + effort * STARS_PER_EFFORT;
    const size = Math.min(wanted, this.mostStars);
    const tables = [...(this.tablesBySize[size] ??= this.tablesOf(size))];
    let bound = 0;
    for (let index = 0; index < tables.length && bound < query.limit; index++) {
      if (index === 0 && own?.starCount === size && !own.isForward) tables[0] = own;
      else {
        const guide = (index === 0 && guides.findLast(({ isForward }) => isForward)) || null;
        bound = Math.max(bound, this.sweeper.sweep(tables[index], this.network.backward, query, guide));
      }
    }
    return { tables, masks: this.masks(Math.min(32, this.stars.length)), starCount: this.stars.length, bound };
  }

  /** One table has the stars that matter most. The rest are dealt out to smaller ones. */
  private tablesOf(size: number): Distances[] {
    const { network, stars, meter } = this;
    while (!this.isExact && this.chosen < size && size < stars.length) this.chooseNext();
    const rest = stars.slice(size);
    const count = Math.ceil(rest.length / Math.max(FEWEST_STARS, size - STARS_PER_EFFORT));
    const others = Array.from({ length: count }, (_, hand) => {
      const group = rest.filter((_star, index) => index % count === hand);
      return new Distances(network.size, group.length, masksOf(network, group, meter), meter);
    });
    return [this.tableOfFirst(size), ...others];
  }

  /** Tries the next few stars, each with those chosen before it, and moves the best to the front. */
  private chooseNext(): void {
    const { network, stars, meter } = this;
    const first = stars.slice(0, this.chosen++);
    const table = new Distances(network.size, this.chosen, new Int32Array(0), meter);
    const scores = stars.slice(first.length, first.length + CANDIDATES).map((star) => {
      table.masks = masksOf(network, [...first, star], meter);
      const bound = this.sweeper.sweep(table, network.backward, { pattern: null, forbidden: 0, limit: FAR }, null);
      let score = bound * WEIGHT_OF_BOUND * network.size;
      for (let state = 1; state <= network.size; state++)
        score += Math.min(bound * 2, table.costs[(state << this.chosen) - 1]);
      return score;
    });
    this.masksOfFirst.length = Math.min(this.masksOfFirst.length, this.chosen);
    stars.splice(first.length, 0, ...stars.splice(first.length + scores.indexOf(Math.max(...scores)), 1));
  }

  private tableOfFirst(size: number): Distances {
    return new Distances(this.network.size, size, this.masks(size), this.meter);
  }

  private masks(size: number): Int32Array {
    return (this.masksOfFirst[size] ??= masksOf(this.network, this.stars.slice(0, size), this.meter));
  }
}
