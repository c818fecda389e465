/** Each tile's value is its digit in a map file. */
export const Tile = { Path: 0, Grass: 1, Pink: 2, Orange: 3, Yellow: 4, Bonus: 5, Start: 6, Target: 7 } as const;
export type Tile = (typeof Tile)[keyof typeof Tile];

export type Notation = 'symbols' | 'digits';

/** Indexed by tile. */
export const TILE_CHARACTERS: Readonly<Record<Notation, string>> = { symbols: '-*poyb@t', digits: '01234567' };

/** Indexed by tile. */
export const TILE_NAMES = ['path', 'grass', 'pink', 'orange', 'yellow', 'star', 'start', 'target'] as const;

export const COLOURS = ['p', 'o', 'y'] as const;
export type Colour = (typeof COLOURS)[number];

export const COLOUR_TILES: Readonly<Record<Colour, Tile>> = { p: Tile.Pink, o: Tile.Orange, y: Tile.Yellow };

export const colourName = (colour: Colour): string => TILE_NAMES[COLOUR_TILES[colour]];

export const colourOfTile = (tile: number): Colour | undefined => COLOURS[tile - Tile.Pink];

/** `a pink tile`, `an orange tile`. */
export const aColouredTile = (colour: Colour): string => `${colour === 'o' ? 'an' : 'a'} ${colourName(colour)} tile`;
