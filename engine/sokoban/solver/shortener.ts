import type { Push, SearchContext, Stepper } from './context';
import { NearbySearch } from './nearby';
import { Rerouter } from './reroute';

const NEARBY_SHARE_OF_MEMORY = 0.8;
/** After this many tries in vain, the rerouter has nothing more to give. */
const MOST_FAILURES = 1000;

/** Spends its turns on fewer pushes: on new ways for a few boxes, and on short cuts near the solution. */
export class Shortener implements Stepper {
  private readonly rerouter: Rerouter;
  private nearby: NearbySearch | null = null;
  private lookedAround: readonly Push[] | null = null;
  /** The work of the rerouter, less that of the nearby search. */
  private lead = 0;

  constructor(
    private readonly context: SearchContext,
    private readonly bytes: number,
  ) {
    this.rerouter = new Rerouter(context, bytes * (1 - NEARBY_SHARE_OF_MEMORY));
  }

  get isFull(): boolean {
    return this.rerouter.failures > MOST_FAILURES && !this.nearby;
  }

  advance(): boolean {
    const { context } = this;
    const { best, work } = context;
    if (!best) return false;
    if (!this.nearby && best !== this.lookedAround) {
      this.nearby = new NearbySearch(context, this.bytes * NEARBY_SHARE_OF_MEMORY, (this.lookedAround = best));
    }
    if (this.nearby && this.lead > 0) {
      if (this.nearby.isFull || context.isLate || !this.nearby.advance()) this.nearby = null;
      this.lead -= context.work - work;
    } else {
      this.rerouter.advance();
      if (this.nearby) this.lead += context.work - work;
    }
    return true;
  }
}
