import { computerMove, hintMove } from '../../engine/blocky/players/computer';
import { COMPUTER_MOVE, HINT } from '../../protocol/blocky/jobs';
import { implement, type Job } from '../jobs/job';

export const jobs: readonly Job[] = [implement(COMPUTER_MOVE, computerMove), implement(HINT, hintMove)];
