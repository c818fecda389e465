import { hintText } from '../../../engine/kodable/hint-text';
import { hintJob } from '../../../protocol/kodable/hint';
import { implement } from '../../jobs/job';
import { validMap } from './valid-map';

export const hinting = implement(hintJob, ({ mapText, programText, seconds }, { budget }) =>
  hintText(validMap(mapText), programText, { budget: budget(seconds) }),
);
