// A map in words, one tile at a time. It knows no program, so it cannot give a run away.
import { type Cell, type Direction, DIRECTIONS, neighbour } from '../../common/grid';
import { t, tList } from '../../common/translation';
import { isGrass, type TileGrid } from './map';
import { placeText, tileText } from './names';
import { Tile } from './tiles';

/** More than this in one direction is too much to listen to. */
const MOST_NAMED = 5;

/** The tiles in a straight line from a cell, up to the grass. */
function wayFrom(grid: TileGrid, from: Cell, direction: Direction): Cell[] {
  const way: Cell[] = [];
  for (let cell = neighbour(grid, from, direction); !isGrass(grid, cell); cell = neighbour(grid, cell, direction))
    way.push(cell);
  return way;
}

/** The next tile that is not plain path, or else the last before the grass. */
export function nextLandmark(grid: TileGrid, from: Cell, direction: Direction): Cell {
  const way = wayFrom(grid, from, direction);
  return way.find((cell) => grid.tiles[cell] !== Tile.Path) ?? way.at(-1) ?? from;
}

function describeWay(grid: TileGrid, direction: Direction, way: readonly Cell[]): string {
  const found = way.flatMap((cell, index) => (grid.tiles[cell] === Tile.Path ? [] : [index]));
  const length = way.length;
  if (found.length === 0)
    return t('{direction}: {length, plural, one {# tile} other {# tiles}} of path.', { direction, length });
  const named = found
    .slice(0, MOST_NAMED)
    .map((index) => t('{tile} {distance} away', { tile: tileText(grid.tiles[way[index]]), distance: index + 1 }));
  if (found.length > MOST_NAMED) named.push(t('{count} more further on', { count: found.length - MOST_NAMED }));
  return t('{direction}: {length, plural, one {# tile} other {# tiles}} of path, with {things}.', {
    direction,
    length,
    things: tList(named, 'and'),
  });
}

export const describeTile = (grid: TileGrid, cell: Cell): string =>
  t('On {tile} at {place}.', { tile: tileText(grid.tiles[cell]), place: placeText(grid, cell) });

/** A tile, its place, and what lies in each direction. */
export function describeSurroundings(grid: TileGrid, cell: Cell): string {
  const ways = DIRECTIONS.map((direction) => ({ direction, way: wayFrom(grid, cell, direction) }));
  const closed = ways.filter(({ way }) => way.length === 0).map(({ direction }) => direction);
  return [
    describeTile(grid, cell),
    ...ways.filter(({ way }) => way.length > 0).map(({ direction, way }) => describeWay(grid, direction, way)),
    ...(closed.length > 0 ? [t('No path {directions}.', { directions: tList(closed, 'or') })] : []),
  ].join(' ');
}
