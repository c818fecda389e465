import { Random } from '../../common/random';
import { ACTIONS, SIGHTS } from '../program/keywords';
import { ACTION_BITS, ACTION_MASK, type Brain, IDLE } from './brain';
import { type Settings, settingsProblem } from './settings';

export const TEAMS = ['red', 'blue'] as const;
export type Team = (typeof TEAMS)[number];

const MOVE = ACTIONS.indexOf('move');
const TURN_RIGHT = ACTIONS.indexOf('turn-right');
const TURN_LEFT = ACTIONS.indexOf('turn-left');
const HACK = ACTIONS.indexOf('hack');
const ENEMY = SIGHTS.indexOf('enemy');
const EMPTY = SIGHTS.indexOf('empty');
const WALL = SIGHTS.indexOf('wall');
const ALLY = SIGHTS.indexOf('ally');

/** Told of each droid's turn just before it happens. `ahead` is the faced tile. */
export type Watcher = (droid: number, decision: number, sight: number, ahead: number) => void;

/** A match in progress. Tiles are numbered row by row, with the wall round the floor; teams and facings are indexes. */
export class Arena {
  turn = 0;
  redCount: number;
  readonly tiles: Int32Array;
  readonly facings: Uint8Array;
  readonly teams: Uint8Array;
  /** The address at which each droid resumes. */
  readonly places: Int32Array;
  /** The droid on each tile; stale where there is none. */
  readonly occupants: Int32Array;
  /** At `tile * 2 + team`: what that team sees there. */
  private readonly sights: Uint8Array;
  private readonly order: Int32Array;
  private readonly steps: Int32Array;
  private readonly random: Random;

  constructor(
    private readonly red: Brain,
    private readonly blue: Brain,
    readonly settings: Settings,
  ) {
    const problem = settingsProblem(settings);
    if (problem) throw new RangeError(problem);
    const { size, count, seed } = settings;
    const width = size + 2;
    this.random = new Random(seed);
    this.redCount = count;
    this.steps = Int32Array.of(-width, 1, width, -1);
    this.occupants = new Int32Array(width * width);
    this.sights = new Uint8Array(width * width * 2).fill(WALL);
    const floor = new Int32Array(size * size).map(
      (_, cell) => (Math.floor(cell / size) + 1) * width + (cell % size) + 1,
    );
    for (const tile of floor) this.sights.fill(EMPTY, tile * 2, tile * 2 + 2);
    this.tiles = this.random.shuffle(floor).slice(0, count * 2);
    this.facings = new Uint8Array(count * 2).map(() => this.random.below(4));
    this.teams = new Uint8Array(count * 2).fill(1, count);
    this.places = new Int32Array(count * 2);
    this.order = this.tiles.map((_, droid) => droid);
    for (const droid of this.order) this.stand(droid, this.tiles[droid], this.teams[droid]);
  }

  get blueCount(): number {
    return this.tiles.length - this.redCount;
  }

  get isOver(): boolean {
    return this.turn >= this.settings.turns || this.redCount === 0 || this.blueCount === 0;
  }

  /** The droid's cell on the floor alone. */
  cellOf(droid: number): number {
    const { size } = this.settings;
    return (Math.floor(this.tiles[droid] / (size + 2)) - 1) * size + (this.tiles[droid] % (size + 2)) - 1;
  }

  playTurn(watch?: Watcher): void {
    const { tiles, facings, teams, places, sights, order, steps, red, blue } = this;
    this.random.shuffle(order);
    for (let index = 0; index < order.length; index++) {
      const droid = order[index];
      const team = teams[droid];
      const tile = tiles[droid];
      const ahead = tile + steps[facings[droid]];
      const sight = sights[ahead * 2 + team];
      const decision = (team === 0 ? red : blue)[places[droid] * 4 + sight];
      watch?.(droid, decision, sight, ahead);
      if (decision === IDLE) continue;
      places[droid] = (decision >> ACTION_BITS) + 1;
      const action = decision & ACTION_MASK;
      if (action === MOVE && sight === EMPTY) {
        sights[tile * 2] = sights[tile * 2 + 1] = EMPTY;
        this.stand(droid, ahead, team);
      } else if (action === TURN_RIGHT) {
        facings[droid] = (facings[droid] + 1) & 3;
      } else if (action === TURN_LEFT) {
        facings[droid] = (facings[droid] + 3) & 3;
      } else if (action === HACK && sight === ENEMY) {
        const target = this.occupants[ahead];
        teams[target] = team;
        places[target] = 0;
        this.stand(target, ahead, team);
        this.redCount += team === 0 ? 1 : -1;
      }
    }
    this.turn++;
  }

  private stand(droid: number, tile: number, team: number): void {
    this.tiles[droid] = tile;
    this.occupants[tile] = droid;
    this.sights[tile * 2 + team] = ALLY;
    this.sights[tile * 2 + 1 - team] = ENEMY;
  }
}
