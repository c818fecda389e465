import type { Cell, Direction } from '../../common/grid';
import type { Board, Cave } from '../cave/cave';
import { type Colour, Tile } from '../cave/tiles';
import type { GameState } from './events';

export interface Blast {
  readonly cell: Cell;
  /** It clears at the start of this tick. */
  readonly clearsAt: number;
  readonly leaves: 'path' | 'diamond';
}

/** Everything that changes in a game, between two ticks. */
export interface Snapshot {
  /** A player who has won stands on the exit, and hides it. */
  readonly board: Board;
  readonly state: GameState;
  readonly ticks: number;
  /** Where the player is, or died. */
  readonly player: Cell;
  readonly diamonds: number;
  readonly keys: Readonly<Record<Colour, number>>;
  /** The key press that waits for the player's next move. */
  readonly pressed: Direction | null;
  readonly chance: number;
  readonly falling: readonly Cell[];
  readonly explosions: readonly Blast[];
}

export const startOf = (cave: Cave): Snapshot => ({
  board: cave,
  state: 'playing',
  ticks: 0,
  player: cave.tiles.indexOf(Tile.Player),
  diamonds: 0,
  keys: { red: 0, green: 0, yellow: 0, blue: 0 },
  pressed: null,
  chance: cave.settings.seed,
  falling: [],
  explosions: [],
});
