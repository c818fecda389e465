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

/** A search that is run a little at a time. */
export interface Stepper {
  /** It is out of memory. Like one that is late, it may have stopped half way, and must not advance again. */
  readonly isFull: boolean;
  /** Takes one step. False when there are none left. */
  advance(): boolean;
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
  private nextLook: number;

  constructor(
    readonly floor: Floor,
    private readonly isOutOfTime: () => boolean,
  ) {
    this.nextLook = this.workATurn = Math.ceil(SQUARES_A_TURN / floor.size);
    this.room = new Room(floor);
    this.moves = new Moves(this.room);
    this.frozenBoxCheck = new FrozenBoxCheck(floor);
    this.bounds = boundsOf(floor);
  }

  readonly isGoal = (square: Square): boolean => this.floor.isGoal[square] === 1;

  /** Counts work. On a vast level, one state's moves alone can outlast the time limit. */
  count(positions = 1): void {
    this.work += positions;
    if (this.work < this.nextLook) return;
    this.nextLook = this.work + this.workATurn;
    this.isLate ||= this.isOutOfTime();
  }

  /** Keeps a solution if it is the best so far, up to its first win: the game ends there. */
  offer(solution: readonly Push[]): void {
    const pushes = untilWon(this.floor, solution);
    if (pushes.length < this.pushesToBeat) this.best = pushes;
  }

  get pushesToBeat(): number {
    return this.best ? this.best.length : FAR;
  }
}

export function untilWon({ boxes, isGoal }: Floor, solution: readonly Push[]): readonly Push[] {
  let off = boxes.filter((box) => !isGoal[box]).length;
  let pushes = 0;
  for (; off > 0; pushes++) off += isGoal[solution[pushes].from] - isGoal[solution[pushes].to];
  return solution.slice(0, pushes);
}
