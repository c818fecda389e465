import { blocky } from './blocky';
import { caves } from './caves';
import type { ServerGame } from './common/game';
import { droids } from './droids';
import { kodable } from './kodable';
import { sokoban } from './sokoban';

export const GAMES: readonly ServerGame[] = [kodable, sokoban, droids, caves, blocky];
