import { jobs } from '../../app/sokoban/worker';
import { boot } from '../common/boot';

boot(jobs, () => import('./page'));
