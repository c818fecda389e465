import { jobs } from '../../app/kodable/worker';
import { boot } from '../common/boot';

boot(jobs, () => import('./page'));
