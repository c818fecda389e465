const STATES = 2 ** 25;

/** A binary heap of states: lowest rank first, and the newest among equals. */
export class Queue {
  size = 0;
  private keys = new Float64Array(16);

  get lowestRank(): number {
    return Math.floor(this.keys[0] / STATES);
  }

  add(state: number, rank: number): void {
    if (this.size === this.keys.length) {
      const grown = new Float64Array(this.size * 2);
      grown.set(this.keys);
      this.keys = grown;
    }
    const { keys } = this;
    const key = rank * STATES + (STATES - 1 - state);
    let index = this.size++;
    for (; index > 0 && keys[(index - 1) >> 1] > key; index = (index - 1) >> 1) keys[index] = keys[(index - 1) >> 1];
    keys[index] = key;
  }

  take(): number {
    const { keys } = this;
    const state = STATES - 1 - (keys[0] - this.lowestRank * STATES);
    const size = --this.size;
    const key = keys[size];
    let index = 0;
    for (let child = 1; child < size; child = index * 2 + 1) {
      if (child + 1 < size && keys[child + 1] < keys[child]) child++;
      if (keys[child] >= key) break;
      keys[index] = keys[child];
      index = child;
    }
    keys[index] = key;
    return state | 0;
  }
}
