/** Things that act come last, so that a tick can skip the rest with one comparison. */
export const Tile = {
  Path: 0,
  Dirt: 1,
  Wall: 2,
  Titanium: 3,
  MagicWall: 4,
  Exit: 5,
  RedKey: 6,
  GreenKey: 7,
  YellowKey: 8,
  BlueKey: 9,
  RedDoor: 10,
  GreenDoor: 11,
  YellowDoor: 12,
  BlueDoor: 13,
  Amoeba: 14,
  Explosion: 15,
  Diamond: 16,
  Boulder: 17,
  Player: 18,
  LeftButterfly: 19,
  RightButterfly: 20,
  LeftFirefly: 21,
  RightFirefly: 22,
  Frog: 23,
} as const;
export type Tile = (typeof Tile)[keyof typeof Tile];

/** In the order of the key tiles, and of the door tiles. */
export const COLOURS = ['red', 'green', 'yellow', 'blue'] as const;
export type Colour = (typeof COLOURS)[number];

/** Indexed like `DIRECTIONS`. */
export const FACING_SYMBOLS = '^>v<';

export const isKey = (tile: number): boolean => tile >= Tile.RedKey && tile <= Tile.BlueKey;
export const isDoor = (tile: number): boolean => tile >= Tile.RedDoor && tile <= Tile.BlueDoor;
export const isRock = (tile: number): boolean => tile === Tile.Diamond || tile === Tile.Boulder;
export const isEnemy = (tile: number): boolean => tile >= Tile.LeftButterfly;
export const isButterfly = (tile: number): boolean => tile === Tile.LeftButterfly || tile === Tile.RightButterfly;
export const followsEdge = (tile: number): boolean => isEnemy(tile) && tile !== Tile.Frog;
export const isIndestructible = (tile: number): boolean => tile === Tile.Titanium || tile === Tile.Exit;

/** The colour of a key or a door. */
export const colourOf = (tile: number): Colour => COLOURS[tile - (isKey(tile) ? Tile.RedKey : Tile.RedDoor)];

export interface TileInfo {
  readonly symbol: string;
  readonly name: string;
  readonly about: string;
}

const info = (symbol: string, name: string, about: string): TileInfo => ({ symbol, name, about });

const followers = (letter: string, name: string, ending: string): TileInfo[] =>
  ['left', 'right'].map((hand) =>
    info(letter + hand[0], name, `Follows the edge on its ${hand}. Keep away from it! ${ending}`),
  );

/** Indexed by tile. */
export const TILES: readonly TileInfo[] = [
  info('P', 'path', 'Empty space. Things can walk and fall through it.'),
  info('D', 'dirt', 'You dig it away as you walk. It holds up boulders and keeps enemies out.'),
  info('W', 'wall', 'Blocks the way until an explosion breaks it. Boulders and diamonds roll off it.'),
  info('T', 'titanium wall', 'Blocks the way, and nothing can break it.'),
  info('M', 'magic wall', 'A boulder that falls through it becomes a diamond, and a diamond becomes a boulder.'),
  info('E', 'exit', 'Opens when you have enough diamonds. Step on it to win.'),
  ...COLOURS.map((colour) => info(`K${colour[0]}`, `${colour} key`, `Opens one ${colour} door.`)),
  ...COLOURS.map((colour) => info(`L${colour[0]}`, `${colour} door`, `Locked. It uses up one ${colour} key.`)),
  info('A', 'amoeba', 'Grows over path and dirt. Shut in, it turns into diamonds. Too big, it turns into boulders.'),
  info('X', 'explosion', 'Solid for two ticks.'),
  info('*', 'diamond', 'Worth 10 points. It falls and rolls like a boulder.'),
  info('@', 'boulder', 'Falls and rolls. You can push it while it rests.'),
  info('S', 'start', 'Where the player begins.'),
  ...followers('B', 'butterfly', 'Drop a boulder on it, and it bursts into diamonds.'),
  ...followers('F', 'firefly', 'Drop a boulder on it, and it explodes.'),
  info('G', 'frog', 'Hops towards you by the shortest way. Keep away from it!'),
];

/** A tile as a file writes it. Facing up is the default, so it is left out. */
export const symbolOf = (tile: number, facing: number): string =>
  TILES[tile].symbol + (followsEdge(tile) && facing > 0 ? FACING_SYMBOLS[facing] : '');

const BY_SYMBOL = new Map(TILES.map(({ symbol }, tile) => [symbol, tile as Tile]));

export const tileOfSymbol = (symbol: string): Tile | undefined => BY_SYMBOL.get(symbol);

export interface WrittenTile {
  readonly tile: Tile;
  readonly facing: number;
  readonly length: number;
}

/** The tile that is written at an offset, if any. */
export function readTile(text: string, offset: number): WrittenTile | null {
  const tile = tileOfSymbol(text[offset]) ?? tileOfSymbol(text.slice(offset, offset + 2));
  if (tile === undefined) return null;
  const { length } = TILES[tile].symbol;
  const facing = followsEdge(tile) ? FACING_SYMBOLS.indexOf(text[offset + length] ?? ' ') : -1;
  return facing < 0 ? { tile, facing: 0, length } : { tile, facing, length: length + 1 };
}
