import type { Spot } from './world';

/** The distance of a spot with no path. */
export const FAR = 0x3fffffff;

/** A band is 2 to the power of this many columns wide. */
const BAND_BITS = 3;

/**
 * Spots whose distance from the player may be wrong, each with a value: the least that it might be.
 * A doubt is due once its value and its rows and columns to the frog add up to no more than the limit.
 */
export class Doubts {
  /** Doubts that are not due, by band of columns, as pairs of spot and value. */
  private readonly bands: number[][];
  /** Each band's least value + x + y, + x - y, - x + y and - x - y, which tell without a look that nothing is due. */
  private readonly floors: Int32Array;
  /** Doubts that are due, by value, which is at least `least` and at most `most`. */
  private readonly due: (Spot[] | undefined)[] = [];
  private most = -1;
  private frogX = 0;
  private frogY = 0;
  private limit = -1;
  /** The value of the doubt that was taken last. */
  least = FAR;

  constructor(private readonly stride: number) {
    this.bands = Array.from({ length: (stride >> BAND_BITS) + 1 }, () => []);
    this.floors = new Int32Array(this.bands.length * 4).fill(FAR);
  }

  clear(): void {
    for (const band of this.bands) band.length = 0;
    this.floors.fill(FAR);
    this.due.length = 0;
  }

  /** Nothing is due for a frog until its limit is raised. */
  turnTo(frog: Spot): void {
    this.frogY = (frog / this.stride) | 0;
    this.frogX = frog - this.frogY * this.stride;
    this.limit = -1;
  }

  add(spot: Spot, value: number): void {
    const y = (spot / this.stride) | 0;
    const x = spot - y * this.stride;
    if (value + Math.abs(x - this.frogX) + Math.abs(y - this.frogY) <= this.limit) {
      (this.due[value] ??= []).push(spot);
      if (value < this.least) this.least = value;
      if (value > this.most) this.most = value;
      return;
    }
    const { floors } = this;
    const at = (x >> BAND_BITS) * 4;
    this.bands[x >> BAND_BITS].push(spot, value);
    floors[at] = Math.min(floors[at], value + x + y);
    floors[at + 1] = Math.min(floors[at + 1], value + x - y);
    floors[at + 2] = Math.min(floors[at + 2], value - x + y);
    floors[at + 3] = Math.min(floors[at + 3], value - x - y);
  }

  /** False if there is no doubt at all. */
  raiseLimit(limit: number): boolean {
    const { bands, floors, frogX: x, frogY: y } = this;
    this.limit = limit;
    let hasAny = false;
    for (let index = 0, at = 0; index < bands.length; index++, at += 4) {
      if (floors[at] === FAR) continue;
      hasAny = true;
      if (Math.max(floors[at] - x - y, floors[at + 1] - x + y, floors[at + 2] + x - y, floors[at + 3] + x + y) > limit)
        continue;
      const band = bands[index];
      bands[index] = [];
      floors[at] = floors[at + 1] = floors[at + 2] = floors[at + 3] = FAR;
      for (let pair = 0; pair < band.length; pair += 2) this.add(band[pair], band[pair + 1]);
    }
    return hasAny;
  }

  /** The due doubt with the least value, or -1. */
  take(): Spot {
    for (; this.least <= this.most; this.least++) {
      const spots = this.due[this.least];
      if (spots?.length) return spots.pop() ?? -1;
    }
    this.least = FAR;
    this.most = -1;
    return -1;
  }
}
