import { MAP_LANGUAGE, PROGRAM_LANGUAGE } from '../../app/kodable/language';
import type { ServerGame } from '../common/game';
import { kodableCommands } from './messages';

export const kodable: ServerGame = {
  suffixes: { [PROGRAM_LANGUAGE]: ['.kdbl'], [MAP_LANGUAGE]: ['.map'] },
  commands: Object.values(kodableCommands),
  load: () => import('./service'),
};
