import type { Push, SearchContext, Stepper } from './context';
import { NearbySearch } from './nearby';
import { Rerouter } from './reroute';

/** Its work for each unit of the exact search's, while it saves pushes and once it has stopped doing so. */
const BUSY_SHARE = 8;
const IDLE_SHARE = 0.2;
const LEAST_PATIENCE = 100;

/** Spends its turns on fewer pushes: on new ways for a few boxes, and on short cuts near the solution. */
export class Shortener implements Stepper {
  private readonly rerouter: Rerouter;
  private nearby: NearbySearch | null = null;
  private lookedAround: readonly Push[] | null = null;
  /** The work of the rerouter, less that of the nearby search. */
  private lead = 0;
  private work = 0;
  private savedAt = 0;

  constructor(
    private readonly context: SearchContext,
    private readonly bytes: number,
  ) {
    this.rerouter = new Rerouter(context, bytes * 0.2);
  }

  get isFull(): boolean {
    return this.rerouter.failures > 1000 && !this.nearby;
  }

  get share(): number {
    const patience = LEAST_PATIENCE * this.context.pushesToBeat + this.savedAt * 2;
    return this.work < patience ? BUSY_SHARE : IDLE_SHARE;
  }

  advance(): boolean {
    const { context } = this;
    const { best, work } = context;
    if (!best) return false;
    if (!this.nearby && best !== this.lookedAround) {
      this.nearby = new NearbySearch(context, this.bytes * 0.8, (this.lookedAround = best));
    }
    if (this.nearby && this.lead > 0) {
      if (this.nearby.isFull || context.isLate || !this.nearby.advance()) this.nearby = null;
      this.lead -= (context.work - work);
    } else {
      this.rerouter.advance();
      if (this.nearby) this.lead += context.work - work;
    }
    this.work += context.work - work;
    if (context.best !== best) this.savedAt = this.work;
    return true;
  }
}
