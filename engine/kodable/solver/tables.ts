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

  view(): Int32Array {
    return this.items.subarray(0, this.length);
  }

  private grow(): void {
    const larger = this.meter.ints(Math.max(256, this.length * 2));
    larger.set(this.items);
    this.items = larger;
  }
}

/** Numbers pairs of integers from 0, in the order in which they are first seen. */
export class PairTable {
  readonly firsts: IntList;
  readonly seconds: IntList;
  /** A pair's number plus one, by open addressing. */
  private slots: Int32Array = new Int32Array(256);

  constructor(private readonly meter: Meter) {
    this.firsts = new IntList(meter);
    this.seconds = new IntList(meter);
  }

  get size(): number {
    return this.firsts.length;
  }

  has(first: number, second: number): boolean {
    return this.slots[this.slotOf(first, second)] !== 0;
  }

  numberOf(first: number, second: number): number {
    const slot = this.slotOf(first, second);
    if (this.slots[slot] !== 0) return this.slots[slot] - 1;
    this.firsts.push(first);
    this.seconds.push(second);
    this.slots[slot] = this.size;
    if (this.size * 2 > this.slots.length) this.grow();
    return this.size - 1;
  }

  private slotOf(first: number, second: number): number {
    const { slots } = this;
    const firsts = this.firsts.items;
    const seconds = this.seconds.items;
    const mask = slots.length - 1;
    const hash = Math.imul(first + Math.imul(second, 0x632be5ab), 0x9e3779b1);
    for (let slot = (hash ^ (hash >>> 15)) & mask; ; slot = (slot + 1) & mask) {
      const entry = slots[slot] - 1;
      if (entry < 0 || (firsts[entry] === first && seconds[entry] === second)) return slot;
    }
  }

  private grow(): void {
    this.slots = this.meter.ints(this.slots.length * (this.size < 1 << 18 ? 4 : 2));
    for (let entry = 0; entry < this.size; entry++) {
      this.meter.work(1);
      this.slots[this.slotOf(this.firsts.items[entry], this.seconds.items[entry])] = entry + 1;
    }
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
