import { DROID_LANGUAGE, DROID_SUFFIX } from '../../app/droids/language';
import type { ServerGame } from '../common/game';

export const droids: ServerGame = {
  suffixes: { [DROID_LANGUAGE]: [DROID_SUFFIX] },
  load: () => import('./service'),
};
