import type { SearchContext } from './context';
import { Queue } from './queue';
import { BACKWARD, FORWARD, Search } from './search';
import { BOUND } from './states';

/** Queues that take turns, so that a kind of position that looks bad is still tried. */
class RoundRobinQueue {
  size = 0;
  private readonly byKind = new Map<number, Queue>();
  private readonly queues: Queue[] = [];
  private turn = 0;

  add(kind: number, state: number, rank: number): void {
    let queue = this.byKind.get(kind);
    if (!queue) {
      this.byKind.set(kind, (queue = new Queue()));
      this.queues.push(queue);
    }
    queue.add(state, rank);
    this.size++;
  }

  take(): number {
    do this.turn = (this.turn + 1) % this.queues.length;
    while (this.queues[this.turn].size === 0);
    this.size--;
    return this.queues[this.turn].take();
  }
}

/**
 * Looks for any solution. Positions are sorted into kinds, by how many boxes are on storage and how many parts
 * they cut the floor into, and each kind in turn gives up its position that seems nearest the other end.
 */
export class QuickSearch extends Search {
  private readonly queues = [new RoundRobinQueue(), new RoundRobinQueue()];
  private readonly work = [0, 0];

  constructor(context: SearchContext, bytes: number) {
    super(context, bytes, false);
    this.begin();
  }

  advance(): boolean {
    const { queues, work, context } = this;
    if (queues[FORWARD].size === 0 || queues[BACKWARD].size === 0) return false;
    const end = work[FORWARD] <= work[BACKWARD] ? FORWARD : BACKWARD;
    work[end] -= context.work;
    this.expand(end, queues[end].take());
    work[end] += context.work;
    return true;
  }

  protected offer(end: number, state: number, isNew: boolean): void {
    if (!isNew) return;
    const { child, states } = this;
    const { floor, room } = this.context;
    let stored = 0;
    for (let index = 0; index < child.length; index++) stored += floor.isGoal[child[index]];
    const kind = room.homes().length * (child.length + 1) + stored;
    this.queues[end].add(kind, state, states.get(state, BOUND + end));
  }
}
