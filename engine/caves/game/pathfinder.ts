import { Tile } from '../cave/tiles';
import type { Spot, World } from './world';

const FAR = 0x3fffffff;

/** A frog that has looked at this share of the cave gives up confirming, since measuring again is cheaper. */
const CONFIRMING_SHARE = 1 / 8;

/**
 * Shortest paths to the player, through the cave as it stands at each frog's turn.
 *
 * One search from the player serves all the frogs of a tick. As things move, its distances are kept as
 * lower bounds, and a frog only has to confirm that a path of the promised length is still open.
 */
export class Pathfinder {
  private readonly bounds: Int32Array;
  private readonly queue: Int32Array;
  /** The most steps with which the current confirmation has reached each spot. */
  private readonly allowances: Int32Array;
  private measuredTick = -1;
  private measuredFrom: Spot = -1;
  private vacatedSeen = 0;
  private effort = 0;
  private mayReachWithMore = false;

  constructor(private readonly world: World) {
    const length = world.tiles.includes(Tile.Frog) ? world.tiles.length : 0;
    this.bounds = new Int32Array(length);
    this.queue = new Int32Array(length);
    this.allowances = new Int32Array(length);
  }

  /** The first of these open spots that is nearest to the player, if any has a path. */
  bestOf(steps: readonly Spot[]): Spot | undefined {
    const { world, bounds } = this;
    if (this.measuredTick === world.ticks && this.measuredFrom === world.player) {
      this.admitVacated();
      this.effort = 0;
      // Any way round an obstacle is longer by an even number of steps.
      let length = Math.min(...steps.map((step) => bounds[step]));
      for (; this.effort < bounds.length * CONFIRMING_SHARE; length += 2) {
        this.mayReachWithMore = false;
        const best = steps.find((step) => this.reaches(step, length));
        if (best !== undefined || !this.mayReachWithMore) return best;
      }
    }
    this.measure();
    const nearest = steps.reduce((best, step) => (bounds[step] < bounds[best] ? step : best));
    return bounds[nearest] === FAR ? undefined : nearest;
  }

  private measure(): void {
    const { world, bounds } = this;
    bounds.fill(FAR);
    bounds[world.player] = 0;
    this.spread(world.player);
    this.measuredTick = world.ticks;
    this.measuredFrom = world.player;
    this.vacatedSeen = world.vacated.length;
  }

  /** A spot that has opened may be a short cut. One that has closed leaves every bound true. */
  private admitVacated(): void {
    const { bounds } = this;
    const { vacated, tiles, sides, player } = this.world;
    for (; this.vacatedSeen < vacated.length; this.vacatedSeen++) {
      const spot = vacated[this.vacatedSeen];
      if (tiles[spot] !== Tile.Path) continue;
      bounds[spot] = FAR;
      for (const side of sides) {
        const next = spot + side;
        if (tiles[next] === Tile.Path || next === player) bounds[spot] = Math.min(bounds[spot], bounds[next] + 1);
      }
      this.spread(spot);
    }
  }

  /** Breadth first. The four sides are written out because this is the hottest loop of the game. */
  private spread(from: Spot): void {
    const { bounds, queue } = this;
    const { tiles, stride } = this.world;
    const open = Tile.Path;
    queue[0] = from;
    for (let head = 0, tail = 1; head < tail; head++) {
      const spot = queue[head];
      const bound = bounds[spot] + 1;
      if (tiles[spot - stride] === open && bounds[spot - stride] > bound)
        bounds[(queue[tail++] = spot - stride)] = bound;
      if (tiles[spot + 1] === open && bounds[spot + 1] > bound) bounds[(queue[tail++] = spot + 1)] = bound;
      if (tiles[spot + stride] === open && bounds[spot + stride] > bound)
        bounds[(queue[tail++] = spot + stride)] = bound;
      if (tiles[spot - 1] === open && bounds[spot - 1] > bound) bounds[(queue[tail++] = spot - 1)] = bound;
    }
  }

  /** Whether an open path of at most `length` steps leads from a spot to the player. Depth first. */
  private reaches(from: Spot, length: number): boolean {
    const { bounds, allowances } = this;
    const { tiles, sides, player } = this.world;
    this.effort++;
    if (bounds[from] === FAR) return false;
    if (bounds[from] > length) {
      this.mayReachWithMore = true;
      return false;
    }
    const stack = [from];
    const touched = [from];
    allowances[from] = length;
    let isReached = false;
    for (let spot = stack.pop(); spot !== undefined && !isReached; spot = stack.pop()) {
      const left = allowances[spot] - 1;
      const height = stack.length;
      for (const side of sides) {
        const next = spot + side;
        if (next === player) isReached = true;
        if (tiles[next] !== Tile.Path || allowances[next] >= left) continue;
        if (bounds[next] > left) {
          this.mayReachWithMore = true;
          continue;
        }
        allowances[next] = left;
        touched.push(next);
        // Steps away from the player go underneath, to be tried last.
        if (bounds[next] < bounds[spot]) stack.push(next);
        else stack.splice(height, 0, next);
      }
    }
    this.effort += touched.length;
    for (const spot of touched) allowances[spot] = 0;
    return isReached;
  }
}
