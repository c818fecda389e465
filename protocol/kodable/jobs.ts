import type { Solution } from '../../engine/kodable/solver/solution';
import { jobType } from '../jobs';

export interface SolveInput {
  /** The text of a valid map. */
  readonly mapText: string;
  readonly seconds: number;
}

export const solveJob = jobType<SolveInput, Solution, Solution>('kodable/solve');
