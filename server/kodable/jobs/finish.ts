import { hint } from '../../../engine/kodable/hint';
import { parseProgram } from '../../../engine/kodable/program/parse';
import { finishJob } from '../../../protocol/kodable/finish';
import { implement } from '../../jobs/job';
import { validMap } from './valid-map';

export const finishing = implement(finishJob, ({ mapText, programText, seconds }, { budget }) =>
  hint(validMap(mapText), parseProgram(programText), { budget: budget(seconds) }),
);
