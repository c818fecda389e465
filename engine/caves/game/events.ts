import type { Cell } from '../../common/grid';
import type { Colour, Tile } from '../cave/tiles';

export const GAME_STATES = ['playing', 'won', 'dead', 'out-of-time'] as const;
export type GameState = (typeof GAME_STATES)[number];

export const PLAYER_PERIOD = 3;
export const FOLLOWER_PERIOD = 3;
export const FROG_PERIOD = 5;

export interface Move {
  /** As it arrives: a magic wall has already changed it. */
  readonly tile: Tile;
  readonly from: Cell;
  readonly to: Cell;
  /** The ticks until it can next move by itself, which is how long a drawing may take over the step. */
  readonly ticks: number;
}

export type Killer = 'boulder' | 'diamond' | 'explosion' | 'butterfly' | 'firefly' | 'frog';

export type Happening =
  | { readonly kind: 'dug' | 'diamond' | 'pushed' | 'exit-opened' | 'won' | 'out-of-time' }
  | { readonly kind: 'key' | 'door-opened'; readonly colour: Colour }
  /** The player walked into `tile`. */
  | { readonly kind: 'blocked'; readonly tile: Tile }
  /** `tile` is the boulder or diamond as it was before. */
  | { readonly kind: 'landed' | 'transformed' | 'lost-in-wall'; readonly tile: Tile }
  /** `tile` is the enemy. */
  | { readonly kind: 'exploded' | 'dissolved'; readonly tile: Tile }
  | { readonly kind: 'amoeba-grew' }
  | { readonly kind: 'amoeba-turned'; readonly tile: Tile; readonly count: number }
  | { readonly kind: 'died'; readonly killer: Killer };

export type GameEvent = Happening & { readonly cell: Cell };

/** All that one tick did, in order. */
export interface TickReport {
  readonly moves: readonly Move[];
  readonly events: readonly GameEvent[];
}
