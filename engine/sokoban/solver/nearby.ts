import type { Push, SearchContext } from './context';
import { Queue } from './queue';
import { Search } from './search';

/** Looks for short cuts in a solution, among the positions that are ever more pushes away from it. */
export class NearbySearch extends Search {
  private readonly queue = new Queue();
  /** Twice the distance from the solution, plus the end that the search is going from. */
  private rank = -2;

  constructor(
    context: SearchContext,
    bytes: number,
    private readonly solution: readonly Push[],
  ) {
    super(context, bytes, false);
    this.beginAlong(solution);
  }

  /** It stops between two distances once there is a better solution to look around. */
  advance(): boolean {
    const { queue } = this;
    const isOutdated = this.context.best !== this.solution;
    if (queue.size === 0 || (isOutdated && queue.lowestRank >> 1 > Math.max(1, this.rank >> 1))) return false;
    this.rank = queue.lowestRank;
    this.expand(this.rank & 1, queue.take());
    return true;
  }

  protected offer(end: number, state: number): void {
    this.queue.add(state, (this.rank & ~1) + 2 + end);
  }
}
