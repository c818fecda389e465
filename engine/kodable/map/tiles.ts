/** Each tile's value is its digit in a map file. */
export const Tile = { Path: 0, Grass: 1, Pink: 2, Orange: 3, Yellow: 4, Bonus: 5, Start: 6, Target: 7 } as const;
export type Tile = (typeof Tile)[keyof typeof Tile];

export type Notation = 'symbols' | 'digits';

/** Indexed by tile. */
export const TILE_CHARACTERS: Readonly<Record<Notation, string>> = { symbols: '-*poyb@t', digits: '01234567' };

/** Also read as the target, but never printed. */
export const OTHER_TARGET = 'e';

/** Every symbol that is read as a tile. The dash is first, so that this can open a regular expression's `[…]`. */
export const TILE_SYMBOLS = TILE_CHARACTERS.symbols + OTHER_TARGET;
export const TILE_LETTERS = TILE_SYMBOLS.replace(/\W/g, '');

/** Indexed by tile. These are for code and programs; `tileText` is for the reader. */
export const TILE_NAMES = ['path', 'grass', 'pink', 'orange', 'yellow', 'star', 'start', 'flag'] as const;

export const COLOURS = ['p', 'o', 'y'] as const;
export type Colour = (typeof COLOURS)[number];

export const COLOUR_TILES: Readonly<Record<Colour, Tile>> = { p: Tile.Pink, o: Tile.Orange, y: Tile.Yellow };

export const colourName = (colour: Colour): string => TILE_NAMES[COLOUR_TILES[colour]];

export const colourOfTile = (tile: number): Colour | undefined => COLOURS[tile - Tile.Pink];
