import type { Square } from './floor';

export const NONE = -1;

/** A state's numbers. Those with two slots are indexed by the end that a search starts from. */
export const PUSHES = 0;
export const PARENT = 2;
export const BOUND = 4;
const HASH = 6;
const HOME = 7;
const FIELDS = 8;

/** Hash slots and a place in a queue, on top of a state's own numbers. */
const OVERHEAD_BYTES = 28;

const LAST_GROWTH = 16;

/** A square's share of a state's hash. The shares are summed, so a push updates the hash at once. */
export function hashOf(square: number): number {
  const mixed = Math.imul(square + 1, 0x9e3779b1);
  const again = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return again ^ (again >>> 13);
}

const hashWith = (boxHash: number, home: Square): number => (boxHash + hashOf(~home - 1)) | 0;

/** Every position that a search has met. Positions are compared in full, so a clash of hashes loses nothing. */
export class States {
  count = 0;
  private readonly most: number;
  private room = 16;
  private fields = new Int32Array(this.room * FIELDS);
  private boxes: Uint16Array;
  private slots = new Int32Array(this.room * 2);

  constructor(
    private readonly width: number,
    bytes: number,
  ) {
    this.most = Math.min(1 << 24, Math.floor(bytes / (FIELDS * 4 + width * 2 + OVERHEAD_BYTES)));
    this.boxes = new Uint16Array(this.room * width);
  }

  get isFull(): boolean {
    return this.count >= this.most;
  }

  get(state: number, field: number): number {
    return this.fields[state * FIELDS + field];
  }

  set(state: number, field: number, value: number): void {
    this.fields[state * FIELDS + field] = value;
  }

  /** Copies out the state's boxes, and returns the player's square. */
  read(state: number, boxes: Uint16Array): Square {
    for (let index = 0; index < this.width; index++) boxes[index] = this.boxes[state * this.width + index];
    return this.get(state, HOME);
  }

  /** The state's number, or `NONE`. `boxes` must be rising. */
  find(boxes: Uint16Array, boxHash: number, home: Square): number {
    return this.slots[this.slotOf(boxes, hashWith(boxHash, home), home)] - 1;
  }

  /** The same, but adds a state that is new, with `NONE` for its pushes, parents and bounds. */
  intern(boxes: Uint16Array, boxHash: number, home: Square): number {
    if (this.count === this.room) this.grow();
    if (this.count * 2 > this.slots.length) this.rehash();
    const { slots, fields, width, boxes: stored } = this;
    const hash = hashWith(boxHash, home);
    const slot = this.slotOf(boxes, hash, home);
    if (slots[slot] !== 0) return slots[slot] - 1;
    const state = this.count++;
    slots[slot] = state + 1;
    for (let field = 0; field < HASH; field++) fields[state * FIELDS + field] = NONE;
    fields[state * FIELDS + HASH] = hash;
    fields[state * FIELDS + HOME] = home;
    for (let index = 0; index < width; index++) stored[state * width + index] = boxes[index];
    return state;
  }

  /** The slot that holds the state, or else the empty one where it belongs. */
  private slotOf(boxes: Uint16Array, hash: number, home: Square): number {
    const { slots, fields, width, boxes: stored } = this;
    const mask = slots.length - 1;
    let slot = hash & mask;
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const state = slots[slot] - 1;
      if (fields[state * FIELDS + HASH] !== hash || fields[state * FIELDS + HOME] !== home) continue;
      let same = 0;
      while (same < width && stored[state * width + same] === boxes[same]) same++;
      if (same === width) break;
    }
    return slot;
  }

  private grow(): void {
    const { fields, boxes } = this;
    // Room that is not used yet takes no memory, but each table that is outgrown does, until it is collected.
    this.room = this.room * LAST_GROWTH < this.most ? this.room * 2 : Math.max(this.room, this.most) + 1;
    this.fields = new Int32Array(this.room * FIELDS);
    this.fields.set(fields);
    this.boxes = new Uint16Array(this.room * this.width);
    this.boxes.set(boxes);
  }

  private rehash(): void {
    const { fields } = this;
    const slots = (this.slots = new Int32Array(this.slots.length * 2));
    const mask = slots.length - 1;
    for (let state = 0; state < this.count; state++) {
      let slot = fields[state * FIELDS + HASH] & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = state + 1;
    }
  }
}
