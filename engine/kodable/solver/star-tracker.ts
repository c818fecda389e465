import type { Board, Heading, Spot } from './board';
import type { Meter } from './meter';
import { IntList, PairTable } from './tables';

/** How a search keeps count of stars. What is held is a number, and 0 is what was held at first. */
export interface StarTracker {
  /** What is held after a roll between two spots of a lane. */
  after(held: number, from: Spot, to: Spot): number;
  missing(held: number): number;
  /** False for a state that the search should leave out. */
  admits(held: number, heading: Heading): boolean;
}

const WORD_BITS = 32;

/** The exact tracker: a number for each set of stars that comes up, however many stars there are. */
export class StarSets implements StarTracker {
  private readonly words: IntList;
  private readonly missingCounts: IntList;
  /** A set is numbered by a hash and, should two hashes meet, a count. */
  private readonly numbers: PairTable;
  private readonly scratch: Int32Array;

  constructor(
    private readonly board: Board,
    held: Uint8Array,
    private readonly meter: Meter,
  ) {
    this.words = new IntList(meter);
    this.missingCounts = new IntList(meter);
    this.numbers = new PairTable(meter);
    this.scratch = meter.ints(Math.ceil(held.length / WORD_BITS));
    let missing = held.length;
    for (let star = 0; star < held.length; star++) if (held[star] && this.add(star)) missing--;
    this.numberScratch(missing);
  }

  after(held: number, from: Spot, to: Spot): number {
    const { stars, starsBefore } = this.board;
    const first = starsBefore[Math.min(from, to)];
    const end = starsBefore[Math.max(from, to) + 1];
    if (first === end) return held;
    const { scratch } = this;
    this.meter.work(end - first + scratch.length);
    for (let word = 0; word < scratch.length; word++) scratch[word] = this.words.items[held * scratch.length + word];
    let gained = 0;
    for (let index = first; index < end; index++) if (this.add(stars[index])) gained++;
    return gained === 0 ? held : this.numberScratch(this.missing(held) - gained);
  }

  missing(held: number): number {
    return this.missingCounts.items[held];
  }

  admits(): boolean {
    return true;
  }

  private add(star: number): boolean {
    const before = this.scratch[star >> 5];
    return (this.scratch[star >> 5] |= 1 << (star & 31)) !== before;
  }

  private numberScratch(missing: number): number {
    const { scratch, words } = this;
    let hash = 0;
    for (let word = 0; word < scratch.length; word++)
      hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) ^ scratch[word];
    for (let clashes = 0; ; clashes++) {
      const set = this.numbers.numberOf(hash, clashes);
      if (set === this.missingCounts.length) {
        this.missingCounts.push(missing);
        for (let word = 0; word < scratch.length; word++) words.push(scratch[word]);
      }
      let word = 0;
      while (word < scratch.length && words.items[set * scratch.length + word] === scratch[word]) word++;
      if (word === scratch.length) return set;
    }
  }
}
