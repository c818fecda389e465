import { type Cell, type Direction, neighbour } from '../../engine/common/grid';
import { directionOf, isPush, type Moment, type Tape } from '../../engine/sokoban';
import { between, centreOf, type Point } from '../common/geometry';

export interface Pose {
  /** After the last whole move. */
  readonly moment: Moment;
  readonly player: Point;
  readonly facing: Direction;
  readonly stride: number;
  /** The box that is sliding, and the cell that it has in `moment`. */
  readonly pushed: { readonly from: Cell; readonly at: Point } | null;
}

/** How things stand at a position, which counts moves: 2.5 is half-way through the third. */
export function poseAt(tape: Tape, position: number): Pose {
  const { level, moves } = tape;
  const whole = Math.floor(position);
  const fraction = position - whole;
  const moment = tape.at(whole);
  const letter = moves[Math.ceil(position) - 1] ?? 'd';
  const facing = directionOf(letter);
  const sliding = (cell: Cell): Point =>
    between(centreOf(level, cell), centreOf(level, neighbour(level, cell, facing)), fraction);
  const next = neighbour(level, moment.player, facing);
  return {
    moment,
    player: sliding(moment.player),
    facing,
    stride: Math.sin(position * Math.PI),
    pushed: fraction > 0 && isPush(letter) ? { from: next, at: sliding(next) } : null,
  };
}
