import type { ClientGame } from './common/services';
import { kodable } from './kodable';

export const GAMES: readonly ClientGame[] = [
  // One line for each game.
  kodable,
];
