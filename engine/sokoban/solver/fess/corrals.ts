import { AWAY, type Boxes, keyOf, withMoved } from './boxes';
import type { SearchContext } from '../context';
import type { Square } from '../floor';
import { Moves } from '../moves';
import { Room } from '../room';

const MOST_POSITIONS = 40;
const MOST_BOXES = 40;
const MOST_REMEMBERED = 100_000;

/**
 * Finds corrals, floor that boxes shut the player out of, that can never be opened. It searches with the fence's
 * boxes alone, and takes away each that is pushed out. Fewer boxes are never harder, so a failure is a proof.
 */
export class CorralCheck {
  private readonly verdicts = new Map<string, boolean>();
  private readonly room: Room;
  private readonly moves: Moves;
  /** The number of the last corral that took in each square. */
  private readonly inside: Int32Array;
  private corral = 0;

  constructor(private readonly context: SearchContext) {
    const { floor } = context;
    this.room = new Room(floor);
    this.moves = new Moves(this.room, false);
    this.inside = new Int32Array(floor.size + 1);
  }

  /** Looks at the corrals beside a box, in the context's surveyed room. */
  isLost(box: Square, player: Square): boolean {
    const { room, floor } = this.context;
    const before = this.corral;
    for (let direction = 0; direction < 4; direction++) {
      const seed = floor.next[box * 4 + direction];
      if (room.reached[seed] || !room.isFree(seed) || this.inside[seed] > before) continue;
      if (this.isShut(this.gather(seed, false), player)) return true;
    }
    return this.isShut(this.gather(box, true), player);
  }

  /** A corral with its fence and the boxes that touch it; if `isWide`, also the corrals behind those. */
  private gather(seed: Square, isWide: boolean): Square[] {
    const { inside } = this;
    const { room, floor } = this.context;
    const corral = ++this.corral;
    const members = [seed];
    inside[seed] = inside[floor.size] = corral;
    for (const square of members) {
      const isBox = !room.isFree(square);
      for (let direction = 0; direction < 4; direction++) {
        const other = floor.next[square * 4 + direction];
        if (inside[other] === corral || room.reached[other] || (isBox && !isWide && room.isFree(other))) continue;
        inside[other] = corral;
        members.push(other);
      }
    }
    return members;
  }

  private isShut(members: readonly Square[], player: Square): boolean {
    const { room, verdicts, context } = this;
    const boxes = members.filter((square) => !context.room.isFree(square)).sort((a, b) => a - b);
    if (boxes.length === members.length || boxes.length > MOST_BOXES) return false;
    context.count(2);
    room.place(boxes);
    const key = keyOf(boxes, room.homeOf(player));
    let verdict = verdicts.get(key);
    if (verdict === undefined) {
      if (verdicts.size >= MOST_REMEMBERED) verdicts.clear();
      verdicts.set(key, (verdict = !this.mayOpen(members, boxes, player)));
    }
    return verdict;
  }

  private mayOpen(members: readonly Square[], fence: Boxes, start: Square): boolean {
    const { room, moves, inside, corral, context } = this;
    const { next } = context.floor;
    const seen = new Set<string>();
    const stack = [{ boxes: fence, player: start }];
    for (let position = stack.pop(); position; position = stack.pop()) {
      const { boxes, player } = position;
      context.count(2);
      room.place(boxes);
      const key = keyOf(boxes, room.survey(player));
      if (seen.has(key)) continue;
      if (seen.add(key).size > MOST_POSITIONS || context.isLate) return true;
      if (members.every((square) => room.reached[square] || !room.isFree(square))) return true;
      if (boxes.every(context.isGoal)) return true;
      moves.findPushes(boxes);
      const height = stack.length;
      for (let index = 0; index < moves.count; index++) {
        const from = moves.list[index] >> 2;
        const to = next[moves.list[index]];
        if (room.freezesOffGoal(from, to)) continue;
        const isClear = inside[to] !== corral;
        // With a box gone the rest can only be easier, so no other push need be tried.
        if (isClear) stack.length = height;
        stack.push({ boxes: withMoved(boxes, from, isClear ? AWAY : to), player: from });
        if (isClear) break;
      }
    }
    return false;
  }
}
