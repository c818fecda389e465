import { Queue } from './queue';
import { BACKWARD, FORWARD, Search } from './search';
import { BOUND } from './states';
import type { Workshop } from './workshop';

/** Queues that take turns, so that a kind of position that looks bad is still tried. */
class Rota {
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
  private readonly rotas = [new Rota(), new Rota()];
  private readonly work = [0, 0];

  constructor(shop: Workshop, bytes: number) {
    super(shop, bytes, false);
    this.begin();
  }

  advance(): boolean {
    const { rotas, work, shop } = this;
    if (rotas[FORWARD].size === 0 || rotas[BACKWARD].size === 0) return false;
    const end = work[FORWARD] <= work[BACKWARD] ? FORWARD : BACKWARD;
    work[end] -= shop.work;
    this.expand(end, rotas[end].take());
    work[end] += shop.work;
    return true;
  }

  protected offer(end: number, state: number, isNew: boolean): void {
    if (!isNew) return;
    const { child, states } = this;
    const { floor, room } = this.shop;
    let stored = 0;
    for (let index = 0; index < child.length; index++) stored += floor.isGoal[child[index]];
    const kind = room.homes().length * (child.length + 1) + stored;
    this.rotas[end].add(kind, state, states.get(state, BOUND + end));
  }
}
