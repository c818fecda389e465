import { type Cell, DIRECTIONS, neighbour } from '../../common/grid';
import { areaAround, fixedBoxes, GROUND, isStorage, type Level, type Position } from '../level';

/** A cell that the player could ever stand on, numbered from 0. */
export type Square = number;

export const opposite = (direction: number): number => direction ^ 2;

/** A position cut down to what can take part in play, as a graph. */
export class Floor {
  /** The number of squares, which also stands for every wall. */
  readonly size: number;
  readonly cells: readonly Cell[];
  /** At `square * 4 + direction`. */
  readonly next: Int32Array;
  readonly isGoal: Uint8Array;
  readonly goals: readonly Square[];
  /** Rising. */
  readonly boxes: readonly Square[];
  readonly player: Square;
  /** Boxes off storage that the player can never get to. */
  readonly strays: readonly Cell[];

  // A depth-first tree, which tells the parts that a box on a square cuts the floor into.
  private readonly entered: Int32Array;
  private readonly left: Int32Array;
  /** For each square, the directions whose subtrees it cuts off, as bits. */
  private readonly cuts: Uint8Array;

  constructor(level: Level, position: Position) {
    const cells = areaAround(level, position.player, fixedBoxes(level, position.boxes)).sort((a, b) => a - b);
    const size = cells.length;
    const squares = new Map(cells.map((cell, square) => [cell, square]));
    this.cells = cells;
    this.size = size;
    this.next = new Int32Array(size * 4 + 4).fill(size);
    this.isGoal = new Uint8Array(size + 1);
    for (const [square, cell] of cells.entries()) {
      this.isGoal[square] = Number(level.ground[cell] === GROUND.storage);
      for (const [index, direction] of DIRECTIONS.entries()) {
        this.next[square * 4 + index] = squares.get(neighbour(level, cell, direction)) ?? size;
      }
    }
    this.goals = [...cells.keys()].filter((square) => this.isGoal[square]);
    this.boxes = position.boxes.flatMap((box) => squares.get(box) ?? []).sort((a, b) => a - b);
    this.strays = position.boxes.filter((box) => !squares.has(box) && !isStorage(level, box));
    this.player = squares.get(position.player) ?? 0;
    this.entered = new Int32Array(size);
    this.left = new Int32Array(size);
    this.cuts = new Uint8Array(size);
    this.findCuts();
  }

  /**
   * A box's square together with the side of it that the player is on, were it the only box.
   * Below `size * PLACES`.
   */
  placeOf(box: Square, player: Square): number {
    const cuts = this.cuts[box];
    if (cuts !== 0) {
      const time = this.entered[player];
      for (let direction = 0; direction < 4; direction++) {
        if ((cuts & (1 << direction)) === 0) continue;
        const child = this.next[box * 4 + direction];
        if (this.entered[child] <= time && time <= this.left[child]) return box * PLACES + direction + 1;
      }
    }
    return box * PLACES;
  }

  private findCuts(): void {
    const { size, next, entered, left, cuts } = this;
    const lowest = new Int32Array(size);
    const tried = new Uint8Array(size);
    const path = [0];
    let time = (entered[0] = lowest[0] = 1);
    while (path.length > 0) {
      const square = path[path.length - 1];
      if (tried[square] < 4) {
        const other = next[square * 4 + tried[square]++];
        if (other === size) continue;
        if (entered[other] > 0) lowest[square] = Math.min(lowest[square], entered[other]);
        else {
          entered[other] = lowest[other] = ++time;
          path.push(other);
        }
        continue;
      }
      left[square] = time;
      path.pop();
      if (path.length === 0) break;
      const parent = path[path.length - 1];
      lowest[parent] = Math.min(lowest[parent], lowest[square]);
      if (lowest[square] >= entered[parent]) cuts[parent] |= 1 << (tried[parent] - 1);
    }
  }
}

/** Places to a square: one for each part that it may cut off, and one for the rest. */
export const PLACES = 5;
