import type { MapHeader, TileGrid } from './map';
import { type Notation, TILE_CHARACTERS } from './tiles';

export function printRows(grid: TileGrid, notation: Notation = 'symbols', separator = ''): string[] {
  const characters = TILE_CHARACTERS[notation];
  return Array.from({ length: grid.height }, (_, row) =>
    Array.from(grid.tiles.subarray(row * grid.width, (row + 1) * grid.width), (tile) => characters[tile]).join(
      separator,
    ),
  );
}

/** The text of a map file. */
export function printMap(map: TileGrid & MapHeader, notation: Notation = 'symbols'): string {
  const header = [
    ...(map.title === null ? [] : [`// title: ${map.title}`]),
    ...(map.boxLimit === null ? [] : [`// boxes: ${map.boxLimit}`]),
  ];
  return `${[...header, ...printRows(map, notation)].join('\n')}\n`;
}
