// What the reader calls a map's tiles, places and directions.
import { type Cell, type Direction, placeOf, type Size } from '../../common/grid';
import { t } from '../../common/translation';
import { type Colour, COLOUR_TILES } from './tiles';

export const placeText = (size: Size, cell: Cell): string => t('row {row}, column {column}', placeOf(size, cell));

/** A direction as an everyday word, and not as the keyword. */
export const wayText = (direction: Direction): string =>
  ({ Up: t('up'), Right: t('right'), Down: t('down'), Left: t('left') })[direction];

export const tileText = (tile: number): string =>
  [t('path'), t('grass'), t('pink'), t('orange'), t('yellow'), t('star'), t('start'), t('flag')][tile];

export const colourText = (colour: Colour): string => tileText(COLOUR_TILES[colour]);

export const aColouredTile = (colour: Colour): string =>
  ({ p: t('a pink tile'), o: t('an orange tile'), y: t('a yellow tile') })[colour];
