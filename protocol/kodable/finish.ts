import type { Hint } from '../../engine/kodable/hint';
import { jobType } from '../jobs';
import type { SolveInput } from './jobs';

export interface FinishInput extends SolveInput {
  /** The text of a valid program. */
  readonly programText: string;
}

/** A hint knows how much of a program can stay, and a whole way on from there. */
export const finishJob = jobType<FinishInput, never, Hint>('kodable/finish');
