import { deadSquares } from './distances';
import type { Floor, Square } from './floor';

const WALL = 0x7fffffff;
export const BOX = WALL - 1;

/** The floor with boxes on it: where the player can walk, and which boxes are frozen. */
export class Room {
  /** `WALL`, `BOX`, or the number of the last flood that got there, so that nothing needs clearing. */
  readonly marks: Int32Array;
  readonly dead: Uint8Array;
  /** The squares that `survey` found the player can walk to. */
  readonly reached: Uint8Array;
  private readonly next: Int32Array;
  private readonly queue: Int32Array;
  private readonly held: Uint8Array;
  private floods = 0;
  /** The area of the last flood. */
  flooded = 0;

  constructor(readonly floor: Floor) {
    this.next = floor.next;
    this.marks = new Int32Array(floor.size + 1);
    this.marks[floor.size] = WALL;
    this.dead = deadSquares(floor);
    this.reached = new Uint8Array(floor.size + 1);
    this.queue = new Int32Array(floor.size + 1);
    this.held = new Uint8Array(floor.size + 1);
    this.held[floor.size] = 1;
  }

  place(boxes: ArrayLike<Square>): void {
    this.marks.fill(0, 0, this.floor.size);
    this.floods = 0;
    for (let index = 0; index < boxes.length; index++) this.marks[boxes[index]] = BOX;
  }

  isFree(square: Square): boolean {
    return this.marks[square] < BOX;
  }

  put(box: Square): void {
    this.marks[box] = BOX;
  }

  lift(box: Square): void {
    this.marks[box] = 0;
  }

  move(from: Square, to: Square): void {
    this.marks[from] = 0;
    this.marks[to] = BOX;
  }

  /** The lowest square that the player can walk to, which stands for them all. */
  homeOf(player: Square): Square {
    return this.flood(player, ++this.floods);
  }

  /** Fills in `reached`, and returns the player's home. */
  survey(player: Square): Square {
    const home = this.homeOf(player);
    this.reached.fill(0);
    for (let index = 0; index < this.flooded; index++) this.reached[this.queue[index]] = 1;
    return home;
  }

  /** The lowest square of each part that the boxes cut the floor into. */
  homes(): Square[] {
    const mark = ++this.floods;
    const homes: Square[] = [];
    for (let square = 0; square < this.floor.size; square++) {
      if (this.marks[square] < mark) homes.push(this.flood(square, mark));
    }
    return homes;
  }

  private flood(from: Square, mark: number): Square {
    const { marks, next, queue } = this;
    let lowest = from;
    let end = 1;
    queue[0] = from;
    marks[from] = mark;
    for (let index = 0; index < end; index++) {
      const square = queue[index];
      if (square < lowest) lowest = square;
      let other = next[square * 4];
      if (marks[other] < mark) marks[(queue[end++] = other)] = mark;
      other = next[square * 4 + 1];
      if (marks[other] < mark) marks[(queue[end++] = other)] = mark;
      other = next[square * 4 + 2];
      if (marks[other] < mark) marks[(queue[end++] = other)] = mark;
      other = next[square * 4 + 3];
      if (marks[other] < mark) marks[(queue[end++] = other)] = mark;
    }
    this.flooded = end;
    return lowest;
  }

  /**
   * The boxes that can never usefully move again, this one among them; null if it still can.
   * All the boxes that touch it are supposed held, then freed one by one until none can move.
   */
  frozenWith(box: Square): Square[] | null {
    const { marks, next, queue, held } = this;
    let end = 1;
    queue[0] = box;
    held[box] = 1;
    for (let index = 0; index < end && held[box]; index++) {
      for (let direction = 0; direction < 4; direction++) {
        const other = next[queue[index] * 4 + direction];
        if (marks[other] === BOX && !held[other]) held[(queue[end++] = other)] = 1;
      }
      if (index === 0 && this.canSlide(box)) held[box] = 0;
    }
    for (let isChanged = true; isChanged && held[box];) {
      isChanged = false;
      for (let index = end - 1; index >= 0; index--) {
        if (!held[queue[index]] || !this.canSlide(queue[index])) continue;
        held[queue[index]] = 0;
        isChanged = true;
      }
    }
    const frozen: Square[] | null = held[box] ? [] : null;
    for (let index = 0; index < end; index++) {
      if (held[queue[index]]) frozen?.push(queue[index]);
      held[queue[index]] = 0;
    }
    return frozen;
  }

  /** Whether moving the box would freeze one off storage. */
  freezesOffGoal(from: Square, to: Square): boolean {
    this.move(from, to);
    const frozen = this.frozenWith(to);
    this.move(to, from);
    return frozen !== null && frozen.some((box) => !this.floor.isGoal[box]);
  }

  private canSlide(box: Square): boolean {
    const { next, held, dead } = this;
    for (let axis = 0; axis < 2; axis++) {
      const one = next[box * 4 + axis];
      const other = next[box * 4 + axis + 2];
      if (!held[one] && !held[other] && !(dead[one] && dead[other])) return true;
    }
    return false;
  }
}
