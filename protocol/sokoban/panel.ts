import type { SavedSolution, Solutions } from '../../engine/sokoban/saved';
import { messageType } from '../channel';
import type { LevelAction } from './language';

/** Names a level by its number, or by a place in the text. */
export type LevelRequest = { readonly uri: string; readonly action: LevelAction } & (
  { readonly number: number } | { readonly offset: number }
);

export interface Shelf {
  readonly solutions: Solutions;
  /** Records that were left as they are, and the first of them. */
  readonly trouble: { readonly message: string; readonly uri: string } | null;
}

export const toSokoban = {
  shelf: messageType<Shelf>('shelf'),
  open: messageType<LevelRequest>('open'),
};

export const fromSokoban = {
  save: messageType<SavedSolution>('save'),
};
