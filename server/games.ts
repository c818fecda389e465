import { kodableCommands } from '../protocol/kodable/commands';
import type { ServerGame } from './common/game';

export const GAMES: readonly ServerGame[] = [
  {
    suffixes: { kodable: ['.kdbl'], 'kodable-map': ['.map'] },
    commands: Object.values(kodableCommands),
    load: () => import('./kodable/service'),
  },
];
