import type { ClientGame } from './common/services';
import { droids } from './droids';
import { caves } from './caves';
import { blocky } from './blocky';
import { kodable } from './kodable';
import { sokoban } from './sokoban';

export const GAMES: readonly ClientGame[] = [
  // One line for each game.
  kodable,
  droids,
  caves,
  blocky,
  sokoban,
];
