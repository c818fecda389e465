import { kodableCommands } from '../../protocol/kodable/commands';
import { MAP_LANGUAGE, PROGRAM_LANGUAGE } from '../../protocol/kodable/languages';
import type { ServerGame } from '../common/game';

export const kodable: ServerGame = {
  suffixes: { [PROGRAM_LANGUAGE]: ['.kdbl'], [MAP_LANGUAGE]: ['.map'] },
  commands: Object.values(kodableCommands),
  load: () => import('./service'),
};
