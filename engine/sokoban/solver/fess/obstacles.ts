import type { Floor, Square } from '../floor';
import type { Boxes } from './boxes';
import type { Heading } from './heading';

const MOST_SQUARES = 1000;
const TARGETS_TRIED = 6;

/** Marks the doors: the squares where a box stops the player from stepping round it. */
export function doorsOf({ size, next }: Floor): Uint8Array {
  return Uint8Array.from({ length: size }, (_, square) => {
    let ways = 0;
    for (let direction = 0; direction < 4; direction++) {
      const beside = next[square * 4 + direction];
      const turned = (direction + 1) & 3;
      if (beside !== size && (next[square * 4 + turned] === size || next[beside * 4 + turned] === size)) ways++;
    }
    return Number(ways > 1);
  });
}

/** Counts the clashes between boxes. One clashes with another if, as a wall, it would keep it from some target. */
export class Clashes {
  total = 0;
  /** For each square, those that it clashes with, either way round. */
  private readonly rivals: Square[][];
  /** The same as a table, or null on a floor too large for one. */
  private readonly pairs: Uint8Array | null = null;
  /** For each square, the clashes that a box there would have with the loaded boxes. */
  private readonly heat: Int32Array;

  constructor(heading: Heading, back: Heading) {
    const { context } = heading;
    const { size } = context.floor;
    this.rivals = Array.from({ length: size }, () => []);
    this.heat = new Int32Array(size);
    if (size > MOST_SQUARES) return;
    const pairs = (this.pairs = new Uint8Array(size * size));
    const matters = (square: Square): boolean => !(heading.dead[square] | back.dead[square] | heading.isTarget[square]);
    const unhindered = targetsInReach(back, size);
    for (let wall = 0; wall < size && !context.isLate; wall++) {
      if (!matters(wall)) continue;
      targetsInReach(back, wall).forEach((targets, square) => {
        if (square === wall || !matters(square) || targets === unhindered[square]) return;
        this.rivals[wall].push(square);
        this.rivals[square].push(wall);
        pairs[wall * size + square]++;
        pairs[square * size + wall]++;
      });
    }
  }

  load(boxes: Boxes): void {
    const { heat } = this;
    heat.fill(0);
    this.total = 0;
    for (const box of boxes) {
      this.total += heat[box];
      for (const square of this.rivals[box]) heat[square]++;
    }
  }

  after(from: Square, to: Square): number {
    const { heat, pairs } = this;
    return pairs ? this.total - heat[from] + heat[to] - pairs[from * heat.length + to] : 0;
  }
}

/** For each square, which of a few targets a lone box could get to with one more wall, as bits. */
function targetsInReach(back: Heading, wall: Square): Uint8Array {
  const { routes, boxes: targets, context } = back;
  const { size } = context.floor;
  const reach = new Uint8Array(size);
  const anywhere = new Uint8Array(size + 1).fill(1, 0, size);
  anywhere[wall] = 0;
  routes.place([wall]);
  const stride = Math.ceil(targets.length / TARGETS_TRIED);
  for (let index = 0; index * stride < targets.length; index++) {
    back.findRoutes(targets[index * stride], anywhere);
    for (let route = 1; route < routes.count; route++) reach[routes.ends[route]] |= 1 << index;
  }
  return reach;
}
