import type { Cell } from '../../common/grid';
import type { GameMap } from '../map/map';
import { Tile } from '../map/tiles';
import { GRASS, type Signal } from './codes';
import { unmetered } from './meter';
import { groupBy, IntList, lowerBound } from './tables';

/**
 * A tile that matters, on one of its two lanes. A lane is a maximal straight run of path, and its spots are numbered
 * in a row. All the spots of lanes that go across come before those of lanes that go down.
 */
export type Spot = number;

/** A spot and the way that the ball is about to roll from it: twice the spot, plus one for right or down. */
export type Heading = number;

export const NONE = -1;

/** Past this many spots, a colour is looked up and not looked for. */
const SHORT_ROLL = 16;

const STARTS_ACROSS = 1;
const STARTS_DOWN = 2;

/** A map as lanes, on which a roll of any length takes a few steps to work out. */
export class Board {
  /** How many signals a program may use: grass alone, or the colours too. */
  readonly signals: number;
  readonly spotCount: number;
  /** The same tile on its other lane. */
  readonly twin: Int32Array;
  readonly laneOf: Int32Array;
  /** Each lane's first spot, and then the number of spots. */
  readonly laneStarts: Int32Array;
  /** The colour of each spot, as a signal. */
  readonly signalAt: Uint8Array;
  /** The stars of all spots in order, as indexes of the map's bonuses; `starsBefore` points into it. */
  readonly stars: Int32Array;
  readonly starsBefore: Int32Array;
  /** Each star's spot across. */
  readonly starSpots: Int32Array;
  readonly start: Spot;
  readonly target: Spot;
  private readonly cells: Int32Array;
  private readonly laneSignals: Uint8Array;
  private readonly spotsBySignal: readonly Int32Array[];

  constructor(
    readonly map: GameMap,
    allowsConds = true,
  ) {
    const { cells, columns, flags } = findCells(map);
    const across = cells.length;
    const byColumn = groupBy(columns, map.width).members;
    const count = across * 2;
    const [twin, laneOf, starsBefore] = [new Int32Array(count), new Int32Array(count), new Int32Array(count + 1)];
    const signalAt = new Uint8Array(count);
    const laneSignals = new Uint8Array(count);
    const stars = new Int32Array(map.bonuses.length * 2);
    const starSpots = new Int32Array(map.bonuses.length);
    const meter = unmetered();
    const laneStarts = new IntList(meter);
    const spotsBySignal = [0, 1, 2, 3].map(() => new IntList(meter));

    for (let spot = 0, starCount = 0; spot < count; spot++) {
      const isAcross = spot < across;
      const index = isAcross ? spot : byColumn[spot - across];
      if (!isAcross) twin[(twin[spot] = index)] = spot;
      if (flags[index] & (isAcross ? STARTS_ACROSS : STARTS_DOWN)) laneStarts.push(spot);
      laneOf[spot] = laneStarts.length - 1;
      const tile = map.tiles[cells[index]];
      if (tile === Tile.Bonus) {
        if (isAcross) starSpots[starCount] = spot;
        stars[starCount++] = starsBefore[index];
      } else if (allowsConds && tile >= Tile.Pink && tile <= Tile.Yellow) {
        const signal = tile - Tile.Pink + 1;
        signalAt[spot] = signal;
        laneSignals[laneOf[spot]] |= 1 << signal;
        spotsBySignal[signal].push(spot);
      }
      starsBefore[spot + 1] = starCount;
    }
    laneStarts.push(count);

    this.signals = allowsConds ? spotsBySignal.length : 1;
    this.spotCount = count;
    this.twin = twin;
    this.laneOf = laneOf;
    this.laneStarts = laneStarts.view();
    this.signalAt = signalAt;
    this.stars = stars;
    this.starsBefore = starsBefore;
    this.starSpots = starSpots;
    this.cells = cells;
    this.laneSignals = laneSignals;
    this.spotsBySignal = spotsBySignal.map((spots) => spots.view());
    this.start = this.spotAt(map.start);
    this.target = this.spotAt(map.target);
  }

  /** The spot across, for a cell on which the ball can stop. */
  spotAt(cell: Cell): Spot {
    return lowerBound(this.cells, cell);
  }

  /** The index among the map's bonuses of the one on a cell. */
  starAt(cell: Cell): number {
    return this.starsBefore[this.spotAt(cell)];
  }

  directionOf(heading: Heading): number {
    const isForward = (heading & 1) === 1;
    if (heading < this.spotCount) return isForward ? 1 : 3;
    return isForward ? 2 : 0;
  }

  /** `NONE` if grass is in the way. */
  headingFrom(spot: Spot, direction: number): Heading {
    const from = spot * 2 < this.spotCount === ((direction & 1) === 1) ? spot : this.twin[spot];
    const heading = from * 2 + (direction === 1 || direction === 2 ? 1 : 0);
    return this.endOf(heading) === from ? NONE : heading;
  }

  /** Where the roll meets grass. */
  endOf(heading: Heading): Spot {
    const lane = this.laneOf[heading >> 1];
    return heading & 1 ? this.laneStarts[lane + 1] - 1 : this.laneStarts[lane];
  }

  /** Where the roll stops for a signal, or `NONE` if it does not meet that colour. */
  stopOf(heading: Heading, signal: Signal): Spot {
    if (signal === GRASS) return this.endOf(heading);
    const from = heading >> 1;
    const lane = this.laneOf[from];
    if (!(this.laneSignals[lane] & (1 << signal))) return NONE;
    const end = this.endOf(heading);
    if (Math.abs(end - from) <= SHORT_ROLL) {
      const step = heading & 1 ? 1 : -1;
      for (let spot = from; spot !== end;) if (this.signalAt[(spot += step)] === signal) return spot;
      return NONE;
    }
    const spots = this.spotsBySignal[signal];
    const index = heading & 1 ? lowerBound(spots, from + 1) : lowerBound(spots, from) - 1;
    return index >= 0 && index < spots.length && this.laneOf[spots[index]] === lane ? spots[index] : NONE;
  }

  /** The target's spot if a roll between two spots enters it, else `NONE`. */
  targetOn(from: Spot, to: Spot): Spot {
    const target = from * 2 < this.spotCount ? this.target : this.twin[this.target];
    return (from < target && target <= to) || (to <= target && target < from) ? target : NONE;
  }

  /** False for a lane of one tile, along which nothing rolls. */
  isOpen(lane: number): boolean {
    return this.laneStarts[lane + 1] - this.laneStarts[lane] > 1;
  }

  /** True if a ball that rolls along the spot's lane can stop on it. */
  isStop(spot: Spot): boolean {
    const lane = this.laneOf[spot];
    return this.signalAt[spot] !== GRASS || spot === this.laneStarts[lane] || spot === this.laneStarts[lane + 1] - 1;
  }
}

/** The cells that end a lane or are more than plain path, in reading order. */
function findCells({ tiles, width, height }: GameMap): Record<'cells' | 'columns' | 'flags', Int32Array> {
  const meter = unmetered();
  const [cells, columns, flags] = [new IntList(meter), new IntList(meter), new IntList(meter)];
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      if (tiles[cell] === Tile.Grass) continue;
      const left = x === 0 || tiles[cell - 1] === Tile.Grass;
      const right = x === width - 1 || tiles[cell + 1] === Tile.Grass;
      const above = y === 0 || tiles[cell - width] === Tile.Grass;
      const below = y === height - 1 || tiles[cell + width] === Tile.Grass;
      if (tiles[cell] === Tile.Path && left === right && above === below) continue;
      cells.push(cell);
      columns.push(x);
      flags.push((left ? STARTS_ACROSS : 0) | (above ? STARTS_DOWN : 0));
    }
  }
  return { cells: cells.view(), columns: columns.view(), flags: flags.view() };
}
