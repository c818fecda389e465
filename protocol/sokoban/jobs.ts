import type { Level, Position } from '../../engine/sokoban/level';
import type { Answer } from '../../engine/sokoban/solver/solve';
import { jobType } from '../jobs';

export interface SolveInput {
  readonly level: Level;
  /** A position in mid-game, in place of the level's start. */
  readonly from?: Position;
  readonly seconds: number;
}

/** Its progress is the best answer so far. For a hint, solve `from` the player's position and use `hintFrom`. */
export const SOLVE_SOKOBAN = jobType<SolveInput, Answer, Answer>('sokoban/solve');
