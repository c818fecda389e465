import { BLOCKY_LANGUAGE } from '../app/blocky/language';
import { CAVE_LANGUAGE } from '../app/caves/language';
import { DROID_LANGUAGE } from '../app/droids/language';
import { MAP_LANGUAGE, PROGRAM_LANGUAGE } from '../app/kodable/language';
import { SOKOBAN_LANGUAGE } from '../app/sokoban/language';
import type { ServerGame } from './common/game';
import { kodableCommands } from './kodable/messages';

export const GAMES: readonly ServerGame[] = [
  {
    suffixes: { [PROGRAM_LANGUAGE]: ['.kdbl'], [MAP_LANGUAGE]: ['.map'] },
    commands: Object.values(kodableCommands),
    load: () => import('./kodable/service'),
  },
  { suffixes: { [SOKOBAN_LANGUAGE]: ['.sok', '.xsb', '.slc'] }, load: () => import('./sokoban/service') },
  { suffixes: { [DROID_LANGUAGE]: ['.droid'] }, load: () => import('./droids/service') },
  { suffixes: { [CAVE_LANGUAGE]: ['.cave'] }, load: () => import('./caves/service') },
  { suffixes: { [BLOCKY_LANGUAGE]: ['.blocky'] }, load: () => import('./blocky/service') },
];
