import { DIRECTIONS } from '../../common/grid';
import type { Trace } from '../run/run';
import { type Board, type Heading, NONE } from './board';

/** Where a program has got to. Its last move has not rolled yet, since the next move says where that roll stops. */
export interface Position {
  /** `NONE` before the first move. */
  readonly heading: Heading;
  /** True just after a `Cond`, when a plain move in the same direction would be dropped. */
  readonly hasTurned: boolean;
  /** 1 for each star that is held. */
  readonly held: Uint8Array;
}

/** A program must either win, or (as a best effort) leave the ball at rest on the target. */
type Ending = 'win' | 'rest';

/** What is to be searched for. */
export interface SearchGoal {
  readonly board: Board;
  readonly from: Position;
  readonly ending: Ending;
}

export const startOf = (board: Board): Position => ({
  heading: NONE,
  hasTurned: false,
  held: new Uint8Array(board.starSpots.length),
});

/** The position at the end of a run that neither failed nor won. */
export function positionAfter(board: Board, { segments }: Trace): Position {
  const start = startOf(board);
  const last = segments.at(-1);
  if (!last) return start;
  const { held } = start;
  for (const { collected } of segments.slice(0, -1)) {
    for (const cell of collected) held[board.starAt(cell)] = 1;
  }
  const heading = board.headingFrom(board.spotAt(last.from), DIRECTIONS.indexOf(last.move.direction));
  return { heading, hasTurned: last.move.colour !== null && !last.dropped, held };
}
