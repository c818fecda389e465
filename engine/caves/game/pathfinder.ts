import { Tile } from '../cave/tiles';
import type { Spot, World } from './world';

const FAR = 0x3fffffff;

/** What it costs to look at a doubt and to mend a distance, where measuring one tile costs 1. */
const COSTS = { look: 1 / 2, mend: 8 };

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
  /** Spots whose distance disagrees with their neighbours'. Each is followed by the lesser of the two values. */
  private doubts: number[] = [];
  /** The doubts that are being settled, by that value, which is at least `least` and at most `most`. */
  private readonly due: (Spot[] | undefined)[] = [];
  private least = FAR;
  private most = -1;
  private measuredTick = -1;
  private measuredFrom: Spot = -1;
  /** What looking through the doubts has cost since the cave was measured. */
  private upkeep = 0;
  private changesSeen = 0;

  constructor(private readonly world: World) {
    const length = world.tiles.includes(Tile.Frog) ? world.tiles.length : 0;
    this.distances = new Int32Array(length);
    this.queue = new Int32Array(length);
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
    this.doubts = [];
    this.upkeep = 0;
    this.due.length = 0;
  }

  /** Makes the distance of the nearest steps true. False if measuring again is cheaper. */
  private mend(frog: Spot, steps: readonly Spot[]): boolean {
    const { distances, doubts } = this;
    const { changed, stride, sides, tiles, player } = this.world;
    const [frogX, frogY] = [frog % stride, Math.floor(frog / stride)];
    const toFrog = (spot: Spot): number => {
      const y = (spot / stride) | 0;
      return Math.abs(spot - y * stride - frogX) + Math.abs(y - frogY);
    };
    // No doubt is left that could lie on a path of this length or less.
    let limit = -1;
    let mended = 0;
    const doubt = (spot: Spot): void => {
      const expected = this.expected(spot);
      if (expected === distances[spot]) return;
      const value = Math.min(expected, distances[spot]);
      if (value + toFrog(spot) <= limit) this.makeDue(spot, value);
      else doubts.push(spot, value);
    };
    for (let index = this.changesSeen; index < changed.length; index++) doubt(changed[index]);
    for (let slack = 0; ; slack = slack * 2 + 2) {
      for (let spot = this.nextDue(); spot !== undefined; spot = this.nextDue()) {
        const expected = this.expected(spot);
        if (expected === distances[spot] || Math.min(expected, distances[spot]) !== this.least) continue;
        if (++mended * COSTS.mend > distances.length) return false;
        // A distance that was too short is forgotten first, since its neighbours may rest on it.
        distances[spot] = expected < distances[spot] ? expected : FAR;
        doubt(spot);
        for (let side = 0; side < 4; side++) if (tiles[spot + sides[side]] === Tile.Path) doubt(spot + sides[side]);
      }
      const nearest = Math.min(...steps.map((step) => distances[step]));
      if (nearest < limit || doubts.length === 0) return true;
      if ((this.upkeep += doubts.length * COSTS.look) > distances.length) return false;
      limit = nearest < FAR ? nearest + 1 : Math.max(limit, toFrog(player)) + slack;
      let kept = 0;
      for (let index = 0; index < doubts.length; index += 2) {
        const spot = doubts[index];
        const value = doubts[index + 1];
        if (value + toFrog(spot) <= limit) this.makeDue(spot, value);
        else {
          doubts[kept++] = spot;
          doubts[kept++] = value;
        }
      }
      doubts.length = kept;
    }
  }

  private makeDue(spot: Spot, value: number): void {
    (this.due[value] ??= []).push(spot);
    this.least = Math.min(this.least, value);
    this.most = Math.max(this.most, value);
  }

  private nextDue(): Spot | undefined {
    for (; this.least <= this.most; this.least++) {
      const spot = this.due[this.least]?.pop();
      if (spot !== undefined) return spot;
    }
    this.least = FAR;
    this.most = -1;
    return undefined;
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
