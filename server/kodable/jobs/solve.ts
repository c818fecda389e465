import { solve } from '../../../engine/kodable/solver/solve';
import { solveJob } from '../../../protocol/kodable/jobs';
import { implement } from '../../jobs/job';
import { validMap } from './valid-map';

export const solving = implement(solveJob, ({ mapText, seconds }, { budget, report }) =>
  solve(validMap(mapText), { budget: budget(seconds), onImprove: report }),
);
