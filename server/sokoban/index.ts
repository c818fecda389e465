import { SOKOBAN_LANGUAGE } from '../../app/sokoban/language';
import type { ServerGame } from '../common/game';

export const sokoban: ServerGame = {
  suffixes: { [SOKOBAN_LANGUAGE]: ['.sok', '.xsb'] },
  load: () => import('./service'),
};
