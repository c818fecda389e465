import { type Cell, describePlace, DIRECTIONS, neighbour, OUTSIDE, xOf, yOf } from '../../common/grid';
import { capitalised, listed } from '../../common/words';
import { isEnemy, Tile, TILES } from '../cave/tiles';
import type { Game } from './game';

/** The wanted tile that is fewest rows and columns from the player, whatever lies between. */
export function nearest(game: Game, isWanted: (tile: Tile) => boolean): Cell | null {
  const { cave, player } = game;
  let best: Cell | null = null;
  let least = Infinity;
  for (let cell = 0; cell < cave.tiles.length; cell++) {
    if (!isWanted(game.tileAt(cell))) continue;
    const distance = Math.abs(xOf(cave, cell) - xOf(cave, player)) + Math.abs(yOf(cave, cell) - yOf(cave, player));
    if (distance < least) [best, least] = [cell, distance];
  }
  return best;
}

/** The cave in words, for a player who can't see it. */
export function describeSurroundings(game: Game): string {
  const { cave, player } = game;
  const sides = DIRECTIONS.map((direction) => {
    const cell = neighbour(cave, player, direction);
    return `${direction}: ${TILES[cell === OUTSIDE ? Tile.Titanium : game.tileAt(cell)].name}.`;
  });
  const goals = [(tile: Tile) => tile === Tile.Diamond, (tile: Tile) => tile === Tile.Exit, isEnemy].map((isWanted) => {
    const cell = nearest(game, isWanted);
    if (cell === null) return [];
    const [across, down] = [xOf(cave, cell) - xOf(cave, player), yOf(cave, cell) - yOf(cave, player)];
    const way = [
      ...(across === 0 ? [] : [`${Math.abs(across)} ${across < 0 ? 'left' : 'right'}`]),
      ...(down === 0 ? [] : [`${Math.abs(down)} ${down < 0 ? 'up' : 'down'}`]),
    ];
    return `${capitalised(TILES[game.tileAt(cell)].name)}: ${listed(way, 'and')}.`;
  });
  return [`You are at ${describePlace(cave, player)}.`, ...sides, ...goals.flat()].join(' ');
}
