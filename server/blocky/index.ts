import { BLOCKY_LANGUAGE, BLOCKY_SUFFIX } from '../../app/blocky/language';
import type { ServerGame } from '../common/game';

export const blocky: ServerGame = {
  suffixes: { [BLOCKY_LANGUAGE]: [BLOCKY_SUFFIX] },
  load: () => import('./service'),
};
