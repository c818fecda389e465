import { blocky } from './blocky';
import { caves } from './caves';
import type { ClientGame } from './common/services';
import { droids } from './droids';
import { kodable } from './kodable';
import { sokoban } from './sokoban';

export const GAMES: readonly ClientGame[] = [kodable, sokoban, droids, caves, blocky];
