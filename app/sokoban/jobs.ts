import type { Answer, Level, Position } from '../../engine/sokoban';
import { jobType } from '../common/jobs';

export interface SolveInput {
  readonly level: Level;
  /** A position in mid-game, in place of the level's start. */
  readonly from?: Position;
  readonly seconds: number;
}

/** Its progress is the best answer so far. For a hint, solve `from` the player's position and use `hintFrom`. */
export const SOLVE_SOKOBAN = jobType<SolveInput, Answer, Answer>('sokoban/solve');
