import { type Direction, DIRECTIONS, type Size, turn } from '../../common/grid';
import { withPlainDigits } from '../../common/text';
import { createMap, type GameMap } from '../map/map';
import { type Colour, COLOUR_TILES, colourOfTile, COLOURS } from '../map/tiles';

/** Eight orientations, times six orders of the colours. Higher numbers repeat them. */
export const VARIANT_COUNT = 48;

/** A variant's number as it is typed. Null if it is none. */
export function variantNumberIn(text: string): number | null {
  const digits = withPlainDigits(text.trim());
  return /^\d{1,6}$/.test(digits) && Number(digits) > 0 ? Number(digits) : null;
}

/** What a variant changes. The map is mirrored first, and then its rows become its columns. */
export interface Change {
  readonly swapsLeftAndRight: boolean;
  readonly swapsUpAndDown: boolean;
  readonly swapsRowsAndColumns: boolean;
  /** What pink, orange and yellow become. */
  readonly colours: string;
}

const COLOUR_ORDERS = ['poy', 'oyp', 'ypo', 'pyo', 'yop', 'opy'];

/** Handed-out work depends on this numbering. Neighbours differ in their colours as well as their orientation. */
export function changeOf(variant: number): Change {
  const index = (variant - 1) % VARIANT_COUNT;
  const orientation = index % 8;
  return {
    swapsLeftAndRight: orientation % 2 === 1,
    swapsUpAndDown: [1, 2].includes(orientation % 4),
    swapsRowsAndColumns: orientation >= 4,
    colours: COLOUR_ORDERS[(orientation + Math.floor(index / 8)) % COLOUR_ORDERS.length],
  };
}

export const changesNothing = (variant: number): boolean => variant % VARIANT_COUNT === 1;

const ACROSS_THE_DIAGONAL = { Up: 'Left', Left: 'Up', Down: 'Right', Right: 'Down' } as const;

export function changedDirection(direction: Direction, change: Change): Direction {
  const isMirrored = direction === 'Left' || direction === 'Right' ? change.swapsLeftAndRight : change.swapsUpAndDown;
  const mirrored = isMirrored ? turn(direction, 2) : direction;
  return change.swapsRowsAndColumns ? ACROSS_THE_DIAGONAL[mirrored] : mirrored;
}

export const changedColour = (colour: Colour, change: Change): Colour =>
  change.colours[COLOURS.indexOf(colour)] as Colour;

/** The variant that turns variant `from` of anything into its variant `to`. */
export function variantBetween(from: number, to: number): number {
  const [before, after] = [changeOf(from), changeOf(to)];
  const leadsThere = (step: Change): boolean =>
    DIRECTIONS.every((it) => changedDirection(changedDirection(it, before), step) === changedDirection(it, after)) &&
    COLOURS.every((it) => changedColour(changedColour(it, before), step) === changedColour(it, after));
  return Array.from({ length: VARIANT_COUNT }, (_, index) => changeOf(index + 1)).findIndex(leadsThere) + 1;
}

/** Variant `variant`, from 1, of a map. It has the same par. */
export function variantOfMap(map: GameMap, variant: number): GameMap {
  if (changesNothing(variant)) return map;
  const change = changeOf(variant);
  const { width, height } = map;
  const size: Size = change.swapsRowsAndColumns ? { width: height, height: width } : { width, height };
  const tiles = new Uint8Array(map.tiles.length);
  map.tiles.forEach((tile, cell) => {
    const [oldX, oldY] = [cell % width, Math.floor(cell / width)];
    const x = change.swapsLeftAndRight ? width - 1 - oldX : oldX;
    const y = change.swapsUpAndDown ? height - 1 - oldY : oldY;
    const colour = colourOfTile(tile);
    tiles[change.swapsRowsAndColumns ? x * height + y : y * width + x] = colour
      ? COLOUR_TILES[changedColour(colour, change)]
      : tile;
  });
  return createMap({ ...size, tiles }, map);
}
