import { type Cell, type Direction, DIRECTIONS } from '../../common/grid';
import { type Cave, printRows } from '../cave/cave';
import { type Colour, followsEdge, isRock, Tile } from '../cave/tiles';
import { actAmoebae } from './amoebae';
import { catchPlayer, moveEnemy } from './enemies';
import { type GameState, PLAYER_PERIOD, type TickReport } from './events';
import { Pathfinder } from './pathfinder';
import { movePlayer } from './player';
import { clearExplosions, moveRock } from './rocks';
import { type Snapshot, startOf } from './snapshot';
import { type Spot, World } from './world';

const POINTS_PER_DIAMOND = 10;

export interface Input {
  /** A key that went down since the last tick. It is kept for the player's next move. */
  readonly pressed?: Direction | null;
  /** A key that is down now. It counts only at a move, so letting go never causes one step too many. */
  readonly held?: Direction | null;
}

/** A cave being played, one tick at a time. */
export class Game {
  private readonly world: World;
  private readonly pathfinder: Pathfinder;

  constructor(
    readonly cave: Cave,
    from: Snapshot = startOf(cave),
  ) {
    this.world = new World(cave, from);
    this.pathfinder = new Pathfinder(this.world);
  }

  get state(): GameState {
    return this.world.state;
  }

  get ticks(): number {
    return this.world.ticks;
  }

  get diamonds(): number {
    return this.world.diamonds;
  }

  get keys(): Readonly<Record<Colour, number>> {
    return this.world.keys;
  }

  /** Where the player is, or died. */
  get player(): Cell {
    return this.world.cellOf(this.world.player);
  }

  get isExitOpen(): boolean {
    return this.world.isExitOpen;
  }

  get millisecondsLeft(): number {
    const { time, tick } = this.cave.settings;
    return Math.max(0, time * 1000 - this.ticks * tick);
  }

  /** Whole seconds, as the score counts them. */
  get secondsLeft(): number {
    return Math.floor(this.millisecondsLeft / 1000);
  }

  get score(): number {
    return this.diamonds * POINTS_PER_DIAMOND + (this.state === 'won' ? this.secondsLeft : 0);
  }

  tileAt(cell: Cell): Tile {
    return this.world.tileAt(this.world.spotOf(cell));
  }

  /** Null unless the tile is a butterfly or a firefly. */
  facingAt(cell: Cell): Direction | null {
    return followsEdge(this.tileAt(cell)) ? DIRECTIONS[this.world.marks[this.world.spotOf(cell)]] : null;
  }

  snapshot(): Snapshot {
    return this.world.snapshot();
  }

  /** The cave as a file writes it. */
  rows(): string[] {
    return printRows(this.snapshot().board);
  }

  /** Plays one tick. A game that has ended stays as it is. */
  step({ pressed, held }: Input = {}): TickReport {
    const { world } = this;
    if (this.state !== 'playing') return { moves: [], events: [] };
    world.moves = [];
    world.events = [];
    world.changed = [];
    world.ticks++;
    world.pressed = pressed ?? world.pressed;

    clearExplosions(world);
    catchPlayer(world);
    actAmoebae(world, this.scan(held ?? null));
    if (world.state === 'playing' && this.millisecondsLeft === 0) {
      world.state = 'out-of-time';
      world.tell(world.player, { kind: 'out-of-time' });
    }
    return { moves: world.moves, events: world.events };
  }

  /** Gives everything its turn, in reading order. Returns where the enemies end up. */
  private scan(held: Direction | null): Spot[] {
    const { world } = this;
    const { tiles, arrivals, ticks, stride } = world;
    const firstActive = Tile.Diamond;
    const enemies: Spot[] = [];
    for (let spot = stride, end = tiles.length - stride; spot < end; spot++) {
      const tile = tiles[spot];
      if (tile < firstActive || arrivals[spot] === ticks) continue;
      if (isRock(tile)) moveRock(world, spot);
      else if (tile !== Tile.Player) enemies.push(moveEnemy(world, spot, this.pathfinder));
      else if (ticks % PLAYER_PERIOD === 0) {
        const direction = world.pressed ?? held;
        world.pressed = null;
        if (direction) movePlayer(world, direction);
        catchPlayer(world);
      }
    }
    return enemies;
  }
}
