export interface Ranked {
  rank: number;
}

/** A cell that many others beat still gets one turn in this many. */
const LONGEST_WAIT = 12;

/** A point of a feature space, where lower is better, with a heap of the items that fall there. */
export interface Cell<Item> {
  readonly number: number;
  readonly features: readonly number[];
  readonly heap: Item[];
  /** One more than the number of cells that are at least as good in every way. */
  wait: number;
}

/** The cells of a feature space. They take turns, and each gives up its item of the lowest rank. */
export class Cells<Item extends Ranked> {
  size = 0;
  private readonly byName = new Map<string, Cell<Item>>();
  private readonly cells: Cell<Item>[] = [];
  private turn = 0;
  private round = 0;

  /** Only the first `compared` features decide whether one cell beats another. */
  constructor(private readonly compared: number) {}

  at(features: readonly number[]): Cell<Item> {
    const name = features.join();
    let cell = this.byName.get(name);
    if (cell) return cell;
    cell = { number: this.cells.length, features, heap: [], wait: 1 };
    for (const other of this.cells) {
      let isBetter = false;
      let isWorse = false;
      for (let index = 0; index < this.compared; index++) {
        isBetter ||= features[index] < other.features[index];
        isWorse ||= features[index] > other.features[index];
      }
      if (isBetter !== isWorse) (isBetter ? other : cell).wait++;
    }
    this.byName.set(name, cell);
    this.cells.push(cell);
    return cell;
  }

  add({ heap }: Cell<Item>, item: Item): void {
    let index = heap.length;
    for (; index > 0 && heap[(index - 1) >> 1].rank > item.rank; index = (index - 1) >> 1) {
      heap[index] = heap[(index - 1) >> 1];
    }
    heap[index] = item;
    this.size++;
  }

  take(): Item {
    const { heap } = this.nextCell();
    const first = heap[0];
    const size = heap.length - 1;
    const last = heap[size];
    let index = 0;
    for (let child = 1; child < size; child = index * 2 + 1) {
      if (child + 1 < size && heap[child + 1].rank < heap[child].rank) child++;
      if (heap[child].rank >= last.rank) break;
      heap[index] = heap[child];
      index = child;
    }
    heap[index] = last;
    heap.pop();
    this.size--;
    return first;
  }

  private nextCell(): Cell<Item> {
    for (;;) {
      this.turn = (this.turn + 1) % this.cells.length;
      if (this.turn === 0) this.round++;
      const cell = this.cells[this.turn];
      if (cell.heap.length > 0 && (this.round + this.turn) % Math.min(LONGEST_WAIT, cell.wait) === 0) return cell;
    }
  }
}
