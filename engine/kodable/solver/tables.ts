import type { Meter } from './meter';

/** A growing list of 32-bit integers. `items` is replaced as it grows. */
export class IntList {
  items: Int32Array = new Int32Array(16);
  length = 0;

  constructor(private readonly meter: Meter) {}

  push(value: number): void {
    if (this.length === this.items.length) this.grow();
    this.items[this.length++] = value;
  }

  /** Makes room for more items, and returns the index of the first. */
  extend(count: number): number {
    while (this.length + count > this.items.length) this.grow();
    return (this.length += count) - count;
  }

  view(): Int32Array {
    return this.items.subarray(0, this.length);
  }

  private grow(): void {
    const larger = this.meter.ints(this.items.length * 2);
    larger.set(this.items);
    this.items = larger;
  }
}

/** The indexes that hold key k are `members[starts[k]]` up to `members[starts[k + 1]]`. */
export interface Groups {
  readonly starts: Int32Array;
  readonly members: Int32Array;
}

/** A stable counting sort of the indexes of `keys`. */
export function groupBy(keys: Int32Array, keyCount: number): Groups {
  const starts = new Int32Array(keyCount + 2);
  for (let index = 0; index < keys.length; index++) starts[keys[index] + 2]++;
  for (let key = 2; key < starts.length; key++) starts[key] += starts[key - 1];
  const members = new Int32Array(keys.length);
  for (let index = 0; index < keys.length; index++) members[starts[keys[index] + 1]++] = index;
  return { starts, members };
}

/** The first index in a sorted list whose value is at least `value`. */
export function lowerBound(sorted: Int32Array, value: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
