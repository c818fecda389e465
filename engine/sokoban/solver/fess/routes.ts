import type { Push } from '../context';
import { type Floor, opposite, type Square } from '../floor';

const TAKEN = 0x7fffffff;

/**
 * Everywhere that one box can be pushed, or pulled, while the others stand still. A route ends with the box on a
 * square and the player on one side of it. Routes are numbered from 1, shortest first; route 0 is to stay.
 */
export class Routes {
  count = 0;
  readonly ends: Int32Array;
  readonly lengths: Int32Array;
  /** The direction from the box to the player. */
  private readonly facing: Uint8Array;
  /** The directions from the box to all the squares beside it that the player can walk to, as bits. */
  private readonly sides: Uint8Array;
  private readonly previous: Int32Array;
  private readonly seenSides: Uint8Array;
  private readonly next: Int32Array;

  // A depth-first tree of the floor without the box, which tells at once how the box cuts it from any square.
  private readonly taken: Int32Array;
  private readonly entered: Int32Array;
  private readonly lowest: Int32Array;
  private readonly parents: Int32Array;
  private readonly order: Int32Array;
  private readonly tried: Uint8Array;
  private readonly sizes: Int32Array;
  /** The first square of the biconnected part that each square hangs in. */
  private readonly blocks: Int32Array;
  /** How many subtrees a box on each square cuts off, and their area. */
  private readonly cuts: Uint8Array;
  private readonly cutAreas: Int32Array;

  constructor(floor: Floor) {
    const size = floor.size + 1;
    this.next = floor.next;
    this.ends = new Int32Array(size * 4);
    this.lengths = new Int32Array(size * 4);
    this.facing = new Uint8Array(size * 4);
    this.sides = new Uint8Array(size * 4);
    this.previous = new Int32Array(size * 4);
    this.seenSides = new Uint8Array(size);
    this.taken = new Int32Array(size);
    this.entered = new Int32Array(size);
    this.lowest = new Int32Array(size);
    this.parents = new Int32Array(size);
    this.order = new Int32Array(size);
    this.tried = new Uint8Array(size);
    this.sizes = new Int32Array(size);
    this.blocks = new Int32Array(size);
    this.cuts = new Uint8Array(size);
    this.cutAreas = new Int32Array(size);
  }

  place(boxes: ArrayLike<Square>): void {
    const { taken } = this;
    taken.fill(0);
    taken[taken.length - 1] = TAKEN;
    for (let index = 0; index < boxes.length; index++) taken[boxes[index]] = TAKEN;
  }

  /** `reached` marks where the player can walk now, and `dead` where the box must not go. */
  find(box: Square, isPulling: boolean, reached: Uint8Array, dead: Uint8Array): void {
    const { next, ends, lengths, facing, sides, previous, seenSides, entered } = this;
    let first = 0;
    let canMove = false;
    for (let direction = 0; direction < 4; direction++) {
      const beside = next[box * 4 + direction];
      if (!reached[beside]) continue;
      first |= 1 << direction;
      const to = isPulling ? beside : next[box * 4 + opposite(direction)];
      canMove ||= !dead[to] && this.taken[isPulling ? next[to * 4 + direction] : to] !== TAKEN;
    }
    this.count = 1;
    if (!canMove) return;
    this.growTree(box);
    ends[0] = box;
    sides[0] = seenSides[box] = first;
    let count = 1;
    for (let route = 0; route < count; route++) {
      const from = ends[route];
      for (let direction = 0; direction < 4; direction++) {
        if ((sides[route] & (1 << direction)) === 0) continue;
        const to = next[from * 4 + (isPulling ? direction : opposite(direction))];
        if (dead[to] || entered[isPulling ? next[to * 4 + direction] : to] === TAKEN) continue;
        if (seenSides[to] & (1 << direction)) continue;
        seenSides[to] |= sides[count] = this.sidesWith(to, direction);
        ends[count] = to;
        facing[count] = direction;
        lengths[count] = lengths[route] + 1;
        previous[count++] = route;
      }
    }
    this.count = count;
  }

  playerAfter(route: number): Square {
    return this.next[this.ends[route] * 4 + this.facing[route]];
  }

  /** How many more parts the floor is in after the route than before. */
  partsAdded(route: number): number {
    const box = this.ends[0];
    const end = this.ends[route];
    return end === box ? 0 : this.cuts[end] + 1 - this.cuts[box];
  }

  /** How many parts of the floor the box stands between. */
  get partsBeside(): number {
    return this.cuts[this.ends[0]];
  }

  /** How many squares the player can walk to after the route. */
  areaAfter(route: number): number {
    const end = this.ends[route];
    const block = this.blockBetween(end, this.playerAfter(route));
    return block === this.blocks[end] ? this.sizes[this.ends[0]] - 1 - this.cutAreas[end] : this.sizes[block];
  }

  /** The box's steps, last first. */
  stepsBack(route: number): Push[] {
    const { ends, previous } = this;
    const steps: Push[] = [];
    for (; route > 0; route = previous[route]) steps.push({ from: ends[previous[route]], to: ends[route] });
    return steps;
  }

  private blockBetween(square: Square, beside: Square): Square {
    return this.blocks[this.entered[beside] > this.entered[square] ? beside : square];
  }

  private sidesWith(square: Square, direction: number): number {
    const { next, entered } = this;
    const block = this.cuts[square] === 0 ? -1 : this.blockBetween(square, next[square * 4 + direction]);
    let sides = 0;
    for (let other = 0; other < 4; other++) {
      const beside = next[square * 4 + other];
      if (entered[beside] !== TAKEN && (block < 0 || this.blockBetween(square, beside) === block)) sides |= 1 << other;
    }
    return sides;
  }

  private growTree(root: Square): void {
    const { next, entered, lowest, parents, order, tried, sizes, blocks, cuts, cutAreas, seenSides } = this;
    entered.set(this.taken);
    cuts.fill(0);
    cutAreas.fill(0);
    seenSides.fill(0);
    let time = (entered[root] = 1);
    let square = root;
    let low = time;
    let direction = 0;
    for (;;) {
      while (direction < 4) {
        const other = next[square * 4 + direction++];
        const when = entered[other];
        if (when !== 0) {
          if (when < low) low = when;
          continue;
        }
        tried[square] = direction;
        lowest[square] = low;
        parents[other] = square;
        order[time] = square = other;
        entered[other] = low = ++time;
        direction = 0;
      }
      lowest[square] = low;
      sizes[square] = time + 1 - entered[square];
      if (square === root) break;
      const parent = parents[square];
      if (low >= entered[parent]) {
        cuts[parent]++;
        cutAreas[parent] += sizes[square];
      }
      if (lowest[parent] < low) low = lowest[parent];
      direction = tried[parent];
      square = parent;
    }
    blocks[root] = root;
    for (let index = 1; index < time; index++) {
      const child = order[index];
      blocks[child] = lowest[child] >= entered[parents[child]] ? child : blocks[parents[child]];
    }
  }
}
