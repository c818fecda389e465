import type { Cell, Direction } from '../../common/grid';
import { Random } from '../../common/random';
import type { Board, Cave } from '../cave/cave';
import { type Colour, followsEdge, isRock, Tile } from '../cave/tiles';
import type { GameEvent, GameState, Happening, Killer, Move } from './events';
import type { Blast, Snapshot } from './snapshot';

/** An index into the cave with a ring of titanium around it, where no rule needs to check for the edge. */
export type Spot = number;

export const RESTING = 0;
export const FALLING = 1;

/** The state that the rules change. Only `Game` holds one. */
export class World {
  readonly stride: number;
  /** From a spot to its neighbours, indexed like `DIRECTIONS`. */
  readonly sides: readonly number[];
  readonly tiles: Uint8Array;
  /** A rock's `FALLING` or `RESTING`, or a follower's facing. It travels with its tile. */
  readonly marks: Uint8Array;
  /** The tick on which a thing last arrived, so that nothing moves twice. */
  readonly arrivals: Uint32Array;
  readonly blasts = new Map<Spot, Omit<Blast, 'cell'>>();
  readonly random: Random;
  readonly keys: Record<Colour, number>;
  state: GameState;
  ticks: number;
  player: Spot;
  diamonds: number;
  pressed: Direction | null;

  moves: Move[] = [];
  events: GameEvent[] = [];
  /** The spots whose tiles have changed in this tick. */
  changed: Spot[] = [];

  constructor(
    readonly cave: Cave,
    from: Snapshot,
  ) {
    const { width, height } = cave;
    this.stride = width + 2;
    this.sides = [-this.stride, 1, this.stride, -1];
    this.tiles = new Uint8Array(this.stride * (height + 2)).fill(Tile.Titanium);
    this.marks = new Uint8Array(this.tiles.length);
    this.arrivals = new Uint32Array(this.tiles.length);
    for (let first = 0; first < width * height; first += width) {
      this.tiles.set(from.board.tiles.subarray(first, first + width), this.spotOf(first));
      this.marks.set(from.board.facings.subarray(first, first + width), this.spotOf(first));
    }
    for (const cell of from.falling) this.marks[this.spotOf(cell)] = FALLING;
    for (const { cell, ...blast } of from.explosions) this.blasts.set(this.spotOf(cell), blast);
    this.random = new Random(from.chance);
    this.keys = { ...from.keys };
    this.state = from.state;
    this.ticks = from.ticks;
    this.player = this.spotOf(from.player);
    this.diamonds = from.diamonds;
    this.pressed = from.pressed;
  }

  spotOf(cell: Cell): Spot {
    return cell + this.stride + 1 + 2 * Math.floor(cell / this.cave.width);
  }

  cellOf(spot: Spot): Cell {
    return spot - this.stride + 1 - 2 * Math.floor(spot / this.stride);
  }

  tileAt(spot: Spot): Tile {
    return this.tiles[spot] as Tile;
  }

  get isExitOpen(): boolean {
    return this.diamonds >= this.cave.settings.diamonds;
  }

  put(spot: Spot, tile: Tile): void {
    this.tiles[spot] = tile;
    this.marks[spot] = 0;
    this.changed.push(spot);
  }

  vacate(spot: Spot): void {
    this.put(spot, Tile.Path);
  }

  move(from: Spot, to: Spot, mark: number, ticks: number): void {
    const tile = this.tileAt(from);
    this.vacate(from);
    this.put(to, tile);
    this.marks[to] = mark;
    this.arrivals[to] = this.ticks;
    this.moves.push({ tile, from: this.cellOf(from), to: this.cellOf(to), ticks });
  }

  tell(spot: Spot, happening: Happening): void {
    this.events.push({ cell: this.cellOf(spot), ...happening });
  }

  kill(killer: Killer): void {
    this.state = 'dead';
    this.vacate(this.player);
    this.tell(this.player, { kind: 'died', killer });
  }

  snapshot(): Snapshot {
    const { width, height } = this.cave;
    const board: Board = {
      width,
      height,
      tiles: new Uint8Array(width * height),
      facings: new Uint8Array(width * height),
    };
    const falling: Cell[] = [];
    const explosions: Blast[] = [];
    for (let cell = 0; cell < width * height; cell++) {
      const spot = this.spotOf(cell);
      const tile = (board.tiles[cell] = this.tiles[spot]);
      if (followsEdge(tile)) board.facings[cell] = this.marks[spot];
      else if (isRock(tile) && this.marks[spot] === FALLING) falling.push(cell);
      const blast = tile === Tile.Explosion && this.blasts.get(spot);
      if (blast) explosions.push({ cell, ...blast });
    }
    const { state, ticks, diamonds, pressed } = this;
    const player = this.cellOf(this.player);
    const keys = { ...this.keys };
    return { board, state, ticks, player, diamonds, keys, pressed, chance: this.random.state, falling, explosions };
  }
}
