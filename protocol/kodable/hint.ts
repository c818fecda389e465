import type { TextHint } from '../../engine/kodable/hint-text';
import { jobType } from '../jobs';
import type { SolveInput } from './jobs';

export interface HintInput extends SolveInput {
  /** It may have errors. */
  readonly programText: string;
}

export const hintJob = jobType<HintInput, never, TextHint>('kodable/hint');
