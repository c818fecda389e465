import { CAVE_LANGUAGE } from '../../app/caves/language';
import type { ServerGame } from '../common/game';

export const caves: ServerGame = {
  suffixes: { [CAVE_LANGUAGE]: ['.cave'] },
  load: () => import('./service'),
};
