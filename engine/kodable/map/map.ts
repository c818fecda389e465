import { type Cell, OUTSIDE, type Size } from '../../common/grid';
import { type Colour, COLOUR_TILES, COLOURS, Tile } from './tiles';

export const MAX_TILES = 4_000_000;

export interface TileGrid extends Size {
  /** A `Tile` for each cell. Never written after the grid is made. */
  readonly tiles: Uint8Array;
}

export interface MapHeader {
  readonly title: string | null;
  readonly boxLimit: number | null;
}

/** A valid map: a rectangle with one start and one target. */
export interface GameMap extends TileGrid, MapHeader {
  readonly start: Cell;
  readonly target: Cell;
  /** In reading order. */
  readonly bonuses: readonly Cell[];
}

/** The grid must hold one start and one target. */
export function createMap(grid: TileGrid, header: MapHeader = { title: null, boxLimit: null }): GameMap {
  const { width, height, tiles } = grid;
  return {
    width,
    height,
    tiles,
    title: header.title,
    boxLimit: header.boxLimit,
    start: tiles.indexOf(Tile.Start),
    target: tiles.indexOf(Tile.Target),
    bonuses: cellsWith(tiles, Tile.Bonus),
  };
}

export function cellsWith(tiles: Uint8Array, tile: Tile): Cell[] {
  const cells: Cell[] = [];
  for (let cell = tiles.indexOf(tile); cell >= 0; cell = tiles.indexOf(tile, cell + 1)) cells.push(cell);
  return cells;
}

/** Outside the map counts as grass. */
export const isGrass = (grid: TileGrid, cell: Cell): boolean => cell === OUTSIDE || grid.tiles[cell] === Tile.Grass;

export const coloursOn = (grid: TileGrid): Colour[] =>
  COLOURS.filter((colour) => grid.tiles.includes(COLOUR_TILES[colour]));
