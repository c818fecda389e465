import type { Job } from '../../jobs/job';
import { finishing } from './finish';
import { generating } from './generate';
import { hinting } from './hint';
import { marking } from './mark';
import { drawing } from './picture';
import { solving } from './solve';

export const jobs: readonly Job[] = [solving, finishing, hinting, generating, marking, drawing];
