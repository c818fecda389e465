import type { Cell } from '../../common/grid';
import { type Block, type Colour, COLOURS, isSolid } from './block';
import { CHILD_X, CHILD_Y, sideOf } from './squares';

export const GOAL_KINDS = ['blob', 'perimeter'] as const;

export interface Goal {
  readonly goal: (typeof GOAL_KINDS)[number];
  readonly colour: Colour;
}

const codeOf = (colour: Colour): number => colour.charCodeAt(0);

/** A board flattened to unit cells, for scoring. A search repaints one square at a time, so this is mutable. */
export class Grid {
  private readonly side: number;
  /** Rows are one longer than the side, with a blank row above and below, so that a flood needs no bounds. */
  private readonly stride: number;
  private readonly colours: Uint8Array;
  private readonly unvisited: Uint8Array;
  /** The regions that the last flood found, one after another. */
  private readonly flooded: Int32Array;
  private largestFrom = 0;
  /** The outer edge, with each corner twice. */
  private readonly rim: number[] = [];

  constructor(board: Block, depth: number) {
    const side = (this.side = sideOf(depth));
    this.stride = side + 1;
    this.colours = new Uint8Array(this.stride * (side + 2));
    this.unvisited = this.colours.slice();
    this.flooded = new Int32Array(side * side);
    for (let along = 0; along < side; along++) {
      this.rim.push(this.at(along, 0), this.at(along, side - 1), this.at(0, along), this.at(side - 1, along));
    }
    this.paint(board);
  }

  /** Paints the whole board, or one square of it. */
  paint(block: Block, x = 0, y = 0, size = this.side): void {
    if (isSolid(block)) {
      const { colours, stride } = this;
      const code = codeOf(block);
      for (let row = 0, start = this.at(x, y); row < size; row++, start += stride) {
        for (let index = start; index < start + size; index++) colours[index] = code;
      }
    } else {
      const half = size >> 1;
      for (let child = 0; child < 4; child++) {
        this.paint(block[child], x + CHILD_X[child] * half, y + CHILD_Y[child] * half, half);
      }
    }
  }

  score({ goal, colour }: Goal): number {
    const code = codeOf(colour);
    if (goal === 'blob') return this.flood(code);
    let count = 0;
    for (const index of this.rim) if (this.colours[index] === code) count++;
    return count;
  }

  /** Rising. A corner is listed once, though it counts twice; of equal blobs, the first is chosen. */
  scoringCells(goal: Goal): Cell[] {
    const score = this.score(goal);
    const indexes =
      goal.goal === 'blob'
        ? this.flooded.subarray(this.largestFrom, this.largestFrom + score)
        : new Set(this.rim.filter((index) => this.colours[index] === codeOf(goal.colour)));
    const cellOf = (index: number): Cell => (Math.floor(index / this.stride) - 1) * this.side + (index % this.stride);
    return Array.from(indexes, cellOf).sort((a, b) => a - b);
  }

  /** How many unit cells have this colour. */
  amount(colour: Colour): number {
    const code = codeOf(colour);
    let count = 0;
    for (let index = 0; index < this.colours.length; index++) if (this.colours[index] === code) count++;
    return count;
  }

  rows(): Colour[][] {
    const colourAt = (x: number, y: number): Colour =>
      COLOURS[COLOURS.map(codeOf).indexOf(this.colours[this.at(x, y)])];
    return Array.from({ length: this.side }, (_, y) => Array.from({ length: this.side }, (_, x) => colourAt(x, y)));
  }

  private at(x: number, y: number): number {
    return (y + 1) * this.stride + x;
  }

  /** The size of the largest region. */
  private flood(code: number): number {
    const { unvisited, flooded, stride } = this;
    unvisited.set(this.colours);
    let largest = 0;
    let end = 0;
    for (let first = stride, last = unvisited.length - stride; first < last; first++) {
      if (unvisited[first] !== code) continue;
      const start = end;
      unvisited[(flooded[end++] = first)] = 0;
      for (let next = start; next < end; next++) {
        const index = flooded[next];
        if (unvisited[index + 1] === code) unvisited[(flooded[end++] = index + 1)] = 0;
        if (unvisited[index - 1] === code) unvisited[(flooded[end++] = index - 1)] = 0;
        if (unvisited[index + stride] === code) unvisited[(flooded[end++] = index + stride)] = 0;
        if (unvisited[index - stride] === code) unvisited[(flooded[end++] = index - stride)] = 0;
      }
      if (end - start > largest) {
        largest = end - start;
        this.largestFrom = start;
      }
    }
    return largest;
  }
}

/** The board's unit cells, row by row. */
export const flatten = (board: Block, depth: number): Colour[][] => new Grid(board, depth).rows();

/** The unit cells that count towards a goal, numbered row by row. */
export const scoringCells = (board: Block, depth: number, goal: Goal): Cell[] =>
  new Grid(board, depth).scoringCells(goal);
