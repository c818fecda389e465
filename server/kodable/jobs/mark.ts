import { runAll } from '../../../engine/kodable/marking/mark';
import { markJob } from '../../../protocol/kodable/marking';
import { implement } from '../../jobs/job';

export const marking = implement(markJob, ({ mapText, submissions }) => runAll(mapText, submissions));
