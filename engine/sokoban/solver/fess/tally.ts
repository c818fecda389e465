import type { Square } from '../floor';
import { hashOf } from '../states';

const SLOTS = 2 ** 20;
const MOST = 255;

/**
 * Counts how often each move of a box has come up in each cell. Moves may share a count, which only changes the order
 * of the search.
 */
export class Tally {
  private readonly counts = new Uint8Array(SLOTS);

  /** 0 for a new move, and one more each time that its count doubles. */
  staleness(cell: number, from: Square, to: Square): number {
    return 32 - Math.clz32(this.counts[slotOf(cell, from, to)]);
  }

  add(cell: number, from: Square, to: Square): void {
    const slot = slotOf(cell, from, to);
    if (this.counts[slot] < MOST) this.counts[slot]++;
  }
}

const slotOf = (cell: number, from: Square, to: Square): number => (hashOf((cell << 16) | from) + to) & (SLOTS - 1);
