import { Blockage } from './blockage';
import { type Bound, boundsOf } from './bound';
import { FAR } from './distances';
import type { Floor, Square } from './floor';
import { Moves } from './moves';
import { Room } from './room';

/** A position costs about one visit to each square. */
const SQUARES_A_TURN = 100_000;

export interface Push {
  readonly from: Square;
  readonly to: Square;
}

/** What the searches of one level share. */
export class Workshop {
  readonly room: Room;
  readonly moves: Moves;
  readonly blockage: Blockage;
  /** By the end that a search starts from. */
  readonly bounds: readonly Bound[];
  /** The solution with the fewest pushes so far. */
  best: readonly Push[] | null = null;
  /** Positions looked at, which is also the measure by which searches take turns. */
  work = 0;
  readonly workATurn: number;
  isLate = false;

  constructor(
    readonly floor: Floor,
    private readonly isOutOfTime: () => boolean,
  ) {
    this.workATurn = Math.ceil(SQUARES_A_TURN / floor.size);
    this.room = new Room(floor);
    this.moves = new Moves(this.room);
    this.blockage = new Blockage(floor);
    this.bounds = boundsOf(floor);
  }

  readonly isGoal = (square: Square): boolean => this.floor.isGoal[square] === 1;

  /** Counts a position. On a vast level, one state's moves alone can outlast the time limit. */
  count(): void {
    if (++this.work % this.workATurn === 0) this.isLate ||= this.isOutOfTime();
  }

  get pushesToBeat(): number {
    return this.best ? this.best.length : FAR;
  }
}
