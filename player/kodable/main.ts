import { playingJobs } from '../../app/kodable/playing-jobs';
import { boot } from '../common/boot';

boot(playingJobs, () => import('./page'));
