import type { SavedSolution, Solutions } from '../../engine/sokoban';
import { messageType } from '../common/messages';
import type { LevelAction } from './language';

/** Names a level by its number, or by a place in the text. */
export type LevelRequest = { readonly uri: string; readonly action: LevelAction } & (
  { readonly number: number } | { readonly offset: number }
);

export interface SavedSolutions {
  readonly solutions: Solutions;
  /** Records that were left as they are, and the first of them. */
  readonly trouble: { readonly message: string; readonly uri: string } | null;
}

export const toSokoban = {
  saved: messageType<SavedSolutions>('saved'),
  open: messageType<LevelRequest>('open'),
};

export const fromSokoban = {
  save: messageType<SavedSolution>('save'),
};
