import { type Board, type Heading, NONE, type Spot } from './board';
import { GRASS, type MoveCode } from './codes';
import type { Meter } from './meter';
import { IntList } from './tables';

/** A breadth-first search over headings, which knows nothing of stars. Its tables serve one walk after another. */
export class BreadthFirstWalker {
  /** For each heading, the one before it and its move; 0 if the walk has not come to it. */
  private readonly cameBy: Int32Array;
  private readonly queue: IntList;

  constructor(
    private readonly board: Board,
    private readonly meter: Meter,
  ) {
    this.cameBy = meter.ints(board.spotCount * 2);
    this.queue = new IntList(meter);
  }

  /**
   * Visits headings, nearest first, until `visit` says that it has found one, and returns that or `NONE`.
   * It does not go on from those that it is told to skip.
   */
  walk(from: Heading, visit: (heading: Heading, moves: number) => 'found' | 'skip' | 'go-on'): Heading {
    const { board, cameBy, queue } = this;
    for (let index = 0; index < queue.length; index++) cameBy[queue.items[index]] = 0;
    queue.length = 0;
    if (from === NONE) this.setOff(from, board.start, GRASS);
    else this.enter(from, NONE);
    for (let head = 0, moves = from === NONE ? 1 : 0, layerEnd = queue.length; head < queue.length; head++) {
      this.meter.work(8);
      if (head === layerEnd) [moves, layerEnd] = [moves + 1, queue.length];
      const heading = queue.items[head];
      const verdict = visit(heading, moves);
      if (verdict === 'found') return heading;
      if (verdict === 'skip') continue;
      for (let signal = GRASS; signal < board.signals; signal++) {
        const stop = board.stopOf(heading, signal);
        if (stop !== NONE) this.setOff(heading, stop, signal);
      }
    }
    return NONE;
  }

  /** The moves by which the last walk came to a heading. */
  movesTo(heading: Heading): MoveCode[] {
    const moves: MoveCode[] = [];
    for (let at = heading; at !== NONE && this.cameBy[at] !== NONE; at = (this.cameBy[at] >> 4) - 2) {
      moves.push(this.cameBy[at] & 0xf);
    }
    return moves.reverse();
  }

  private setOff(from: Heading, spot: Spot, signal: number): void {
    for (let direction = 0; direction < 4; direction++) {
      const next = this.board.headingFrom(spot, direction);
      if (next !== NONE && this.cameBy[next] === 0) this.enter(next, ((from + 2) << 4) | (signal * 4 + direction));
    }
  }

  private enter(heading: Heading, cameBy: number): void {
    this.cameBy[heading] = cameBy;
    this.queue.push(heading);
  }
}
