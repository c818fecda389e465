import type { Board, Heading, Spot } from './board';
import type { Meter } from './meter';
import type { Route } from './route';
import type { StarTracker } from './star-tracker';
import { PairTable } from './tables';
import { BreadthFirstWalker } from './walker';

/**
 * A tracker that keeps a search within a few moves of a route, and counts stars only in that route's order.
 * Its states grow with the route's length and not with the number of sets of stars. It proves nothing.
 */
export class Corridor implements StarTracker {
  /** Each star's spot across, in order. */
  private readonly spots: Spot[] = [];
  private readonly states: PairTable;

  constructor(
    private readonly board: Board,
    route: Route,
    radius: number,
    private readonly meter: Meter,
  ) {
    const walker = new BreadthFirstWalker(board, meter);
    this.states = new PairTable(meter);
    for (const { to, stars } of route.steps) {
      for (const star of stars) this.spots.push(board.starSpots[star]);
      walker.walk(to, (heading, moves) => {
        this.states.numberOf(heading, this.spots.length);
        return moves < radius ? 'go-on' : 'skip';
      });
    }
  }

  after(held: number, from: Spot, to: Spot): number {
    const { board, spots } = this;
    const isAcross = from * 2 < board.spotCount;
    let count = held;
    for (; count < spots.length; count++) {
      const spot = isAcross ? spots[count] : board.twin[spots[count]];
      if (spot < Math.min(from, to) || spot > Math.max(from, to)) break;
    }
    this.meter.work(count - held);
    return count;
  }

  missing(held: number): number {
    return this.spots.length - held;
  }

  admits(held: number, heading: Heading): boolean {
    return this.states.has(heading, held);
  }
}
