import { computerMove, hintMove } from '../../engine/blocky';
import { implement, type Job } from '../common/jobs';
import { COMPUTER_MOVE, HINT } from './jobs';

export const jobs: readonly Job[] = [implement(COMPUTER_MOVE, computerMove), implement(HINT, hintMove)];
