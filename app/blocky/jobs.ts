import type { Game, MatchResult, Move, PlayerKind, Settings } from '../../engine/blocky';
import { type Count, jobType } from '../common/jobs';

/** The move of the computer whose turn it is. Null on a human's turn, and once the game is over. */
export const COMPUTER_MOVE = jobType<Game, never, Move | null>('blocky/move');

/** A good move for whoever is to move. Null once the game is over. */
export const HINT = jobType<Game, never, Move | null>('blocky/hint');

/** Counts games. */
export const MATCH = jobType<
  { players: readonly PlayerKind[]; settings: Settings; boards: number },
  Count,
  MatchResult
>('blocky/match');
