import type { ServerGame } from './common/game';
import { droids } from './droids';
import { caves } from './caves';
import { blocky } from './blocky';
import { kodable } from './kodable';
import { sokoban } from './sokoban';

export const GAMES: readonly ServerGame[] = [
  // One line for each game.
  kodable,
  droids,
  caves,
  blocky,
  sokoban,
];
