import type { Job } from '../../jobs/job';
import { drawing } from './picture';
import { solving } from './solve';

export const jobs: readonly Job[] = [
  // One line for each job.
  solving,
  drawing,
];
