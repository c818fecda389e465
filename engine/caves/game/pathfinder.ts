import { Tile } from '../cave/tiles';
import { Doubts, FAR } from './doubts';
import type { Spot, World } from './world';

/** What it costs to mend a distance, where measuring one tile costs 1. */
const MEND_COST = 8;

/** A frog with no known path looks at this many spots, to see if it is shut in. */
const LARGEST_POCKET = 100;

/**
 * Shortest paths to the player, through the cave as it stands at each frog's turn.
 *
 * One search from the player serves all the frogs of a tick. As things move, a distance is mended only once it could
 * lie on the path of the frog that asks, as in Lifelong Planning A*. So a rock that falls near the player does not
 * have the whole cave measured again.
 */
export class Pathfinder {
  private readonly distances: Int32Array;
  private readonly queue: Int32Array;
  private readonly doubts: Doubts;
  private measuredTick = -1;
  private measuredFrom: Spot = -1;
  private changesSeen = 0;

  constructor(private readonly world: World) {
    const length = world.tiles.includes(Tile.Frog) ? world.tiles.length : 0;
    this.distances = new Int32Array(length);
    this.queue = new Int32Array(length);
    this.doubts = new Doubts(world.stride);
  }

  /** The first of these open spots beside a frog that is nearest to the player, if any has a path. */
  bestOf(frog: Spot, steps: readonly Spot[]): Spot | undefined {
    const { world, distances } = this;
    if (steps.every((step) => distances[step] === FAR) && this.isShutIn(steps)) return undefined;
    const isMeasured = this.measuredTick === world.ticks && this.measuredFrom === world.player;
    if (!isMeasured || !this.mend(frog, steps)) this.measure();
    this.changesSeen = world.changed.length;
    const nearest = steps.reduce((best, step) => (distances[step] < distances[best] ? step : best));
    return distances[nearest] === FAR ? undefined : nearest;
  }

  /** Whether these spots lie in a small pocket without the player, which no distance is needed to tell. */
  private isShutIn(steps: readonly Spot[]): boolean {
    const { tiles, sides, player } = this.world;
    const pocket = new Set(steps);
    for (const spot of pocket) {
      if (pocket.size > LARGEST_POCKET) return false;
      for (const side of sides) {
        if (spot + side === player) return false;
        if (tiles[spot + side] === Tile.Path) pocket.add(spot + side);
      }
    }
    return true;
  }

  /** Breadth first. The four sides are written out because this is the hottest loop of the game. */
  private measure(): void {
    const { distances, queue } = this;
    const { tiles, stride, player, ticks } = this.world;
    const open = Tile.Path;
    distances.fill(FAR);
    distances[(queue[0] = player)] = 0;
    for (let head = 0, tail = 1; head < tail; head++) {
      const spot = queue[head];
      const next = distances[spot] + 1;
      if (tiles[spot - stride] === open && distances[spot - stride] > next)
        distances[(queue[tail++] = spot - stride)] = next;
      if (tiles[spot + 1] === open && distances[spot + 1] > next) distances[(queue[tail++] = spot + 1)] = next;
      if (tiles[spot + stride] === open && distances[spot + stride] > next)
        distances[(queue[tail++] = spot + stride)] = next;
      if (tiles[spot - 1] === open && distances[spot - 1] > next) distances[(queue[tail++] = spot - 1)] = next;
    }
    this.measuredTick = ticks;
    this.measuredFrom = player;
    this.doubts.clear();
  }

  /** Makes the distance of the nearest steps true. False if measuring again is cheaper. */
  private mend(frog: Spot, steps: readonly Spot[]): boolean {
    const { distances, doubts } = this;
    const { changed, stride, sides, tiles, player } = this.world;
    const toPlayer =
      Math.abs((frog % stride) - (player % stride)) + Math.abs(Math.floor(frog / stride) - Math.floor(player / stride));
    // No doubt is left that could lie on a path of this length or less.
    let limit = -1;
    let mended = 0;
    doubts.turnTo(frog);
    for (let index = this.changesSeen; index < changed.length; index++) this.doubt(changed[index]);
    for (let slack = 0; ; slack = slack * 2 + 2) {
      for (let spot = doubts.take(); spot >= 0; spot = doubts.take()) {
        const old = distances[spot];
        const expected = this.expected(spot);
        if (expected === old || Math.min(expected, old) !== doubts.least) continue;
        if (++mended * MEND_COST > distances.length) return false;
        const isShorter = expected < old;
        // A distance that was too short is forgotten first, since its neighbours may rest on it.
        distances[spot] = isShorter ? expected : FAR;
        if (!isShorter && expected < FAR) doubts.add(spot, expected);
        for (let side = 0; side < 4; side++) {
          const next = spot + sides[side];
          if (tiles[next] === Tile.Path && distances[next] > (isShorter ? expected + 1 : old)) this.doubt(next);
        }
      }
      let nearest = FAR;
      for (const step of steps) nearest = Math.min(nearest, distances[step]);
      if (nearest < limit) return true;
      limit = nearest < FAR ? nearest + 1 : Math.max(limit, toPlayer) + slack;
      if (!doubts.raiseLimit(limit)) return true;
    }
  }

  private doubt(spot: Spot): void {
    const expected = this.expected(spot);
    if (expected !== this.distances[spot]) this.doubts.add(spot, Math.min(expected, this.distances[spot]));
  }

  /** The distance that a spot's neighbours give it. */
  private expected(spot: Spot): number {
    const { distances } = this;
    const { stride, tiles } = this.world;
    if (tiles[spot] !== Tile.Path) return FAR;
    const nearest = Math.min(
      distances[spot - stride],
      distances[spot + 1],
      distances[spot + stride],
      distances[spot - 1],
    );
    return Math.min(FAR, nearest + 1);
  }
}
