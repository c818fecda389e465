import { solve } from '../../engine/sokoban';
import { implement, type Job } from '../common/jobs';
import { SOLVE_SOKOBAN } from './jobs';

export const jobs: readonly Job[] = [
  implement(SOLVE_SOKOBAN, ({ level, from, seconds }, { budget, report }) =>
    solve(level, budget(seconds), { from, onProgress: report }),
  ),
];
