import { Random } from '../../engine/common/random';
import { createMap, type GameMap } from '../../engine/kodable/map/map';
import { Tile } from '../../engine/kodable/map/tiles';
import { whyUnsolvable } from '../../engine/kodable/solver/solvability';

export interface Recipe {
  readonly width: number;
  readonly height: number;
  readonly stars: number;
  readonly seed: number;
}

const COLOURED = [Tile.Pink, Tile.Orange, Tile.Yellow];

/** Open ground, with grass and colours strewn over it. It may be unsolvable. */
export function strewnField({ width, height, stars, seed }: Recipe, grass = 0.25, colours = 0.11): GameMap {
  const random = new Random(seed);
  const tiles = new Uint8Array(width * height);
  for (let cell = 0; cell < tiles.length; cell++) {
    if (random.fraction() < grass) tiles[cell] = Tile.Grass;
    else if (random.fraction() < colours) tiles[cell] = random.pick(COLOURED);
  }
  const cells = random.shuffle(Int32Array.from(tiles.keys()));
  tiles[cells[0]] = Tile.Start;
  tiles[cells[1]] = Tile.Target;
  for (const cell of cells.subarray(2, 2 + stars)) tiles[cell] = Tile.Bonus;
  return createMap({ width, height, tiles });
}

/** The first solvable field from the seed on. */
export function field(recipe: Recipe): GameMap {
  for (let seed = recipe.seed; ; seed++) {
    const map = strewnField({ ...recipe, seed });
    if (!whyUnsolvable(map)) return map;
  }
}

/**
 * Corridors with a few short cuts, and a colour on every junction, so that it is solvable. Sides must be odd.
 * `shortCuts` is the chance that each room opens one of its sides, which may be open already.
 */
export function maze({ width, height, stars, seed }: Recipe, shortCuts = 0.05): GameMap {
  const random = new Random(seed);
  const tiles = new Uint8Array(width * height).fill(Tile.Grass);
  const stridesFrom = (cell: number): number[] =>
    [
      cell % width > 0 && -1,
      cell % width < width - 1 && 1,
      cell >= width && -width,
      cell < tiles.length - width && width,
    ].filter((stride) => stride !== false);

  tiles[0] = Tile.Path;
  for (const trail = [0]; trail.length > 0;) {
    const cell = trail[trail.length - 1];
    const fresh = stridesFrom(cell).filter((stride) => tiles[cell + 2 * stride] === Tile.Grass);
    if (fresh.length === 0) {
      if (random.fraction() < shortCuts) tiles[cell + random.pick(stridesFrom(cell))] = Tile.Path;
      trail.pop();
      continue;
    }
    const stride = random.pick(fresh);
    tiles[cell + stride] = tiles[cell + 2 * stride] = Tile.Path;
    trail.push(cell + 2 * stride);
  }

  const plain: number[] = [];
  for (let cell = 1; cell < tiles.length - 1; cell++) {
    if (tiles[cell] === Tile.Grass) continue;
    const ways = stridesFrom(cell).filter((stride) => tiles[cell + stride] !== Tile.Grass).length;
    if (ways > 2) tiles[cell] = random.pick(COLOURED);
    else plain.push(cell);
  }
  for (const cell of random.shuffle(plain).slice(0, stars)) tiles[cell] = Tile.Bonus;
  tiles[0] = Tile.Start;
  tiles[tiles.length - 1] = Tile.Target;
  return createMap({ width, height, tiles });
}
