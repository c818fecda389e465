import { opposite, type Square } from './floor';
import { BOX, type Room } from './room';

/** Lists the moves worth trying in a surveyed room. A move is `box * 4 + direction`. */
export class Moves {
  readonly list: Int32Array;
  count = 0;
  private readonly trial: Int32Array;
  private readonly members: Int32Array;
  /** The number of the last corral that took in each square. */
  private readonly corralOf: Float64Array;
  private corrals = 0;

  /** If some boxes are left out of the room, storage that looks empty may not be, and is no reason to push. */
  constructor(
    private readonly room: Room,
    private readonly hasAllBoxes = true,
  ) {
    const { size, boxes } = room.floor;
    this.list = new Int32Array(boxes.length * 4);
    this.trial = new Int32Array(boxes.length * 4);
    this.members = new Int32Array(size);
    this.corralOf = new Float64Array(size + 1);
  }

  findPulls(boxes: ArrayLike<Square>): void {
    const { reached, floor } = this.room;
    this.count = 0;
    for (let index = 0; index < boxes.length; index++) {
      for (let direction = 0; direction < 4; direction++) {
        const to = floor.next[boxes[index] * 4 + direction];
        if (reached[to] && reached[floor.next[to * 4 + direction]])
          this.list[this.count++] = boxes[index] * 4 + direction;
      }
    }
  }

  /** All pushes onto live squares, or only those into a corral that must be opened first. */
  findPushes(boxes: ArrayLike<Square>): void {
    const { room, list, corralOf } = this;
    const { reached, dead } = room;
    const { next } = room.floor;
    this.count = 0;
    for (let index = 0; index < boxes.length; index++) {
      for (let direction = 0; direction < 4; direction++) {
        const move = boxes[index] * 4 + direction;
        if (reached[next[opposite(move)]] && !dead[next[move]] && room.isFree(next[move])) list[this.count++] = move;
      }
    }
    const before = this.corrals;
    for (let index = 0; index < boxes.length * 4 && this.count > 0; index++) {
      const square = next[boxes[index >> 2] * 4 + (index & 3)];
      if (reached[square] || !room.isFree(square) || corralOf[square] > before) continue;
      const count = this.pushesIntoCorral(square);
      if (count >= this.count) continue;
      this.count = count;
      for (let move = 0; move < count; move++) list[move] = this.trial[move];
    }
  }

  /**
   * Grows a corral, floor that the player cannot reach with the boxes that fence it, until the only pushes that
   * could be the first to move one of its boxes go inwards and can be made now. If the corral is unfinished, some
   * such push must come, and making it first costs nothing. Returns how many there are (none is a deadlock),
   * or a number too large to be chosen if the rule does not apply.
   */
  private pushesIntoCorral(seed: Square): number {
    const { members, corralOf, trial } = this;
    const { marks, reached, dead, floor } = this.room;
    const { next, size, isGoal } = floor;
    const corral = ++this.corrals;
    const unusable = trial.length + 1;
    let end = 1;
    let count = 0;
    let isUnfinished = false;
    members[0] = seed;
    corralOf[seed] = corralOf[size] = corral;
    for (let index = 0; index < end; index++) {
      const square = members[index];
      const isBox = marks[square] === BOX;
      if (isBox ? !isGoal[square] : isGoal[square] && this.hasAllBoxes) isUnfinished = true;
      for (let move = square * 4; move < square * 4 + 4; move++) {
        let joining = next[move];
        if (isBox) {
          const to = joining;
          const from = next[opposite(move)];
          if (dead[to] || corralOf[from] === corral || (marks[to] === BOX && corralOf[to] === corral)) continue;
          if (!reached[from]) joining = from;
          else if (reached[to]) return unusable;
          else if (marks[to] !== BOX) trial[count++] = move;
        }
        if (corralOf[joining] !== corral) corralOf[(members[end++] = joining)] = corral;
      }
    }
    return isUnfinished ? count : unusable;
  }
}
