import type { MapResults, Submission } from '../../engine/kodable/marking/mark';
import { jobType } from '../jobs';

export interface MarkInput {
  /** It may have errors. */
  readonly mapText: string;
  readonly submissions: readonly Submission[];
}

export const markJob = jobType<MarkInput, never, MapResults>('kodable/mark');
