import type { SearchContext } from './context';
import { Queue } from './queue';
import { BACKWARD, FORWARD, Search } from './search';
import { BOUND, PUSHES } from './states';

/**
 * Proves the fewest pushes, by the bidirectional search known as BAE* or DIBBS. A state's rank is its A* estimate,
 * plus the pushes by which the bound towards its own end has turned out too low. Any solution that is yet
 * to be found has at least half the sum of the two ends' lowest ranks.
 */
export class ExactSearch extends Search {
  /** No solution has fewer pushes than this, unless it has been found already. */
  atLeast = 0;
  private readonly queues = [new Queue(), new Queue()];

  constructor(context: SearchContext, bytes: number) {
    super(context, bytes, true);
    this.begin();
  }

  advance(): boolean {
    const forward = this.queues[FORWARD];
    const backward = this.queues[BACKWARD];
    if (forward.size === 0 || backward.size === 0) return false;
    this.atLeast = Math.max(this.atLeast, Math.ceil((forward.lowestRank + backward.lowestRank) / 2));
    const end = forward.size <= backward.size ? FORWARD : BACKWARD;
    const rank = this.queues[end].lowestRank;
    const state = this.queues[end].take();
    if (rank === this.rankOf(end, state)) this.expand(end, state);
    return true;
  }

  protected offer(end: number, state: number): void {
    this.queues[end].add(state, this.rankOf(end, state));
  }

  private rankOf(end: number, state: number): number {
    const { states } = this;
    return 2 * states.get(state, PUSHES + end) + states.get(state, BOUND + end) - states.get(state, BOUND + 1 - end);
  }
}
