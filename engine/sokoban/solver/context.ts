import { type Bound, boundsOf } from './bound';
import { FAR } from './distances';
import type { Floor, Square } from './floor';
import { FrozenBoxCheck } from './frozen-boxes';
import { Moves } from './moves';
import { Room } from './room';

/** A position costs about one visit to each square. */
const SQUARES_A_TURN = 100_000;

export interface Push {
  readonly from: Square;
  readonly to: Square;
}

/** What the searches of one level share. */
export class SearchContext {
  readonly room: Room;
  readonly moves: Moves;
  readonly frozenBoxCheck: FrozenBoxCheck;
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
    this.frozenBoxCheck = new FrozenBoxCheck(floor);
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
