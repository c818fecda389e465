import { type Cell, type Direction, DIRECTIONS, STEPS, xOf, yOf } from '../../common/grid';
import type { GameMap } from '../map/map';
import { type Colour, COLOUR_TILES, Tile } from '../map/tiles';

interface Roll {
  readonly to: Cell;
  readonly collected: readonly Cell[];
  readonly wins: boolean;
}

export interface Roller {
  /** Rolls until grass, the awaited colour or a win. */
  roll(from: Cell, direction: Direction, awaited: Colour | null): Roll;
  held(): number;
}

const NO_CELLS: readonly Cell[] = [];

/** Longer rolls are remembered, so that a long program on a wide map is not quadratic. */
const LONG_ROLL = 64;

/** Rolls one ball over a map, and keeps its bonuses. */
export function createRoller(map: GameMap): Roller {
  const held = new Set<Cell>();
  const knownEnds = new Map<number, Cell>();
  const holdsAll = (): boolean => held.size === map.bonuses.length;

  function roll(from: Cell, direction: Direction, awaited: Colour | null): Roll {
    const { x, y } = STEPS[direction];
    const stride = y * map.width + x;
    const stopTile = awaited ? COLOUR_TILES[awaited] : Tile.Grass;
    const key = (from * 4 + DIRECTIONS.indexOf(direction)) * 8 + stopTile;

    // A repeated roll finds no new bonus, so only the target can end it sooner.
    const knownEnd = knownEnds.get(key);
    if (knownEnd !== undefined) {
      const stepsToTarget = (map.target - from) / stride;
      const passesTarget =
        Number.isInteger(stepsToTarget) && stepsToTarget > 0 && stepsToTarget <= (knownEnd - from) / stride;
      const wins = passesTarget && holdsAll();
      return { to: wins ? map.target : knownEnd, collected: NO_CELLS, wins };
    }

    const [place, extent] = x === 0 ? [yOf(map, from), map.height] : [xOf(map, from), map.width];
    const room = x + y > 0 ? extent - 1 - place : place;
    const collected: Cell[] = [];
    let to = from;
    let steps = 0;
    while (steps < room && map.tiles[to + stride] !== Tile.Grass) {
      to += stride;
      steps++;
      const tile = map.tiles[to];
      if (tile === Tile.Bonus && !held.has(to)) {
        held.add(to);
        collected.push(to);
      }
      if (tile === Tile.Target && holdsAll()) return { to, collected, wins: true };
      if (tile === stopTile) break;
    }
    if (steps > LONG_ROLL) knownEnds.set(key, to);
    return { to, collected: collected.length > 0 ? collected : NO_CELLS, wins: false };
  }

  return { roll, held: () => held.size };
}
