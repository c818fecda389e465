import type { ServerGame } from './common/game';
import { kodable } from './kodable';

export const GAMES: readonly ServerGame[] = [
  // One line for each game.
  kodable,
];
