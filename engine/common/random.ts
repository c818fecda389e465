export const MAX_SEED = 0xffffffff;

/**
 * Seeded chance: a counter passed through a 32-bit mixer.
 * Files store seeds, so the sequence must never change; a test pins it.
 */
export class Random {
  private counter: number;

  constructor(seed: number) {
    this.counter = seed >>> 0;
  }

  /** `new Random(state)` carries on exactly where this one is. */
  get state(): number {
    return this.counter;
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    this.counter = (this.counter + 0x9e3779b9) >>> 0;
    return mix(this.counter) / 2 ** 32;
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    return Math.floor(this.fraction() * count);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  /** Shuffles in place. */
  shuffle<T, Items extends { length: number; [index: number]: T }>(items: Items): Items {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
    return items;
  }
}

/** The seed of an independent stream, such as one game of many. */
export const deriveSeed = (seed: number, stream: number): number => mix(mix(seed) + Math.imul(stream + 1, 0x632be5ab));

function mix(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}
