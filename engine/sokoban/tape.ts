import type { Level, Position } from './level';
import { replay } from './lurd';

export interface Moment extends Position {
  readonly moves: number;
  readonly pushes: number;
}

/** Moves that have been made, which can be wound to any moment. */
export class Tape {
  private last: Moment;

  /** `moves` is LURD as a game records it. */
  constructor(
    readonly level: Level,
    readonly moves: string,
  ) {
    this.last = this.start;
  }

  /** Winding on costs only the moves in between. */
  at(moves: number): Moment {
    if (moves === this.last.moves) return this.last;
    const from = moves > this.last.moves ? this.last : this.start;
    const { player, boxes, pushes } = replay(this.level, this.moves.slice(from.moves, moves), from).game;
    this.last = { player, boxes: pushes > 0 ? boxes : from.boxes, moves, pushes: from.pushes + pushes };
    return this.last;
  }

  private get start(): Moment {
    return { ...this.level.start, moves: 0, pushes: 0 };
  }
}
