import { solve } from '../../engine/sokoban/solver/solve';
import { SOLVE_SOKOBAN } from '../../protocol/sokoban/jobs';
import { implement, type Job } from '../jobs/job';

export const jobs: readonly Job[] = [
  implement(SOLVE_SOKOBAN, ({ level, from, seconds }, { budget, report }) =>
    solve(level, budget(seconds), { from, onProgress: report }),
  ),
];
