import { FAR, pushesFrom, pushesTo } from './distances';
import { type Floor, PLACES, type Square } from './floor';

/**
 * A number of pushes that a position cannot do without, or `FAR`.
 * One push changes it by at most one, which the proof of fewest pushes relies on.
 */
export interface Bound {
  /** The bound of a position, which `after` then starts from. */
  load(boxes: ArrayLike<Square>, player: Square): number;
  /** The bound once the box at this index has moved. */
  after(index: number, box: Square, player: Square): number;
  /** A number that falls whenever a box moves to a place from which it can get to fewer targets. */
  prospects(place: number): number;
}

const MOST_MATCHED_BOXES = 100;
const MOST_DISTANCES = 4_000_000;
/** Prices only rise, and must stay well below `FAR`. */
const HIGHEST_KEPT_PRICE = 2 ** 16;

export const canMatch = ({ boxes, size }: Floor): boolean =>
  boxes.length <= MOST_MATCHED_BOXES && boxes.length * size * PLACES <= MOST_DISTANCES;

/** The bounds on the pushes to the goal, and on those from the start. */
export function boundsOf(floor: Floor): [Bound, Bound] {
  if (!canMatch(floor)) {
    return [new Nearest(floor, pushesTo(floor, floor.goals)), new Nearest(floor, pushesFrom(floor, floor.boxes))];
  }
  const toGoals = floor.goals.map((goal) => pushesTo(floor, [goal]));
  const fromBoxes = floor.boxes.map((box) => pushesFrom(floor, [box]));
  return [new Matching(floor, toGoals), new Matching(floor, fromBoxes)];
}

/** Each box goes to its nearest target. Weak, but cheap on the largest levels. */
class Nearest implements Bound {
  private readonly each: Int32Array;
  private readonly distances: Int32Array;
  private total = 0;

  constructor(
    private readonly floor: Floor,
    distances: Int32Array,
  ) {
    // Thousands of boxes with a long way to go must not add up to `FAR`, which would pass for a proof.
    const most = Math.floor(FAR / 2 / floor.boxes.length);
    this.distances = distances.map((distance) => (distance === FAR ? FAR : Math.min(distance, most)));
    this.each = new Int32Array(floor.boxes.length);
  }

  load(boxes: ArrayLike<Square>, player: Square): number {
    this.total = 0;
    for (let index = 0; index < boxes.length; index++) {
      this.total += this.each[index] = this.distances[this.floor.placeOf(boxes[index], player)];
    }
    return Math.min(FAR, this.total);
  }

  after(index: number, box: Square, player: Square): number {
    return Math.min(FAR, this.total - this.each[index] + this.distances[this.floor.placeOf(box, player)]);
  }

  prospects(place: number): number {
    return Number(this.distances[place] < FAR);
  }
}

/** Each box gets a target of its own, at the least total distance: the Hungarian method, a box at a time. */
export class Matching implements Bound {
  private readonly count: number;
  /** At `place * count + target`. */
  private readonly costs: Int32Array;
  /** Each box's place, and where its costs begin. */
  private readonly places: Int32Array;
  private readonly rows: Int32Array;
  /** Each target's box or -1, and its price. */
  private readonly owners: Int32Array;
  private readonly prices: Int32Array;
  private readonly trialOwners: Int32Array;
  private readonly trialPrices: Int32Array;
  private readonly slack: Int32Array;
  private readonly via: Int32Array;
  private readonly order: Int32Array;
  /** -1 for every place, except during a load. */
  private readonly targetAt: Int8Array;
  private readonly moved: Int32Array;

  constructor(
    private readonly floor: Floor,
    distances: readonly Int32Array[],
  ) {
    const count = (this.count = distances.length);
    this.costs = new Int32Array(floor.size * PLACES * count);
    distances.forEach((table, target) => table.forEach((cost, place) => (this.costs[place * count + target] = cost)));
    this.places = new Int32Array(count);
    this.rows = new Int32Array(count);
    this.owners = new Int32Array(count).fill(-1);
    this.prices = new Int32Array(count);
    this.trialOwners = new Int32Array(count);
    this.trialPrices = new Int32Array(count);
    this.slack = new Int32Array(count);
    this.via = new Int32Array(count);
    this.order = new Int32Array(count);
    this.targetAt = new Int8Array(floor.size * PLACES).fill(-1);
    this.moved = new Int32Array(count);
  }

  /** A box that stands where one did at the last load keeps that one's target, so only the others are assigned. */
  load(boxes: ArrayLike<Square>, player: Square): number {
    const { count, rows, owners, prices, places, targetAt, moved } = this;
    let highest = 0;
    for (let target = 0; target < count; target++) {
      if (owners[target] >= 0) targetAt[places[owners[target]]] = target;
      owners[target] = -1;
      highest = Math.max(highest, prices[target]);
    }
    const isAfresh = highest > HIGHEST_KEPT_PRICE;
    if (isAfresh) prices.fill(0);
    let unmatched = 0;
    for (let index = 0; index < count; index++) {
      const place = this.floor.placeOf(boxes[index], player);
      rows[index] = place * count;
      if (isAfresh || targetAt[place] < 0) moved[unmatched++] = index;
      else owners[targetAt[place]] = index;
    }
    for (let index = 0; index < count; index++) {
      targetAt[places[index]] = -1;
      places[index] = rows[index] / count;
    }
    while (unmatched > 0) if (!this.assign(moved[--unmatched], owners, prices)) return FAR;
    return this.total(owners);
  }

  after(index: number, box: Square, player: Square): number {
    const { count, rows, owners, prices, trialOwners, trialPrices } = this;
    for (let target = 0; target < count; target++) {
      trialOwners[target] = owners[target] === index ? -1 : owners[target];
      trialPrices[target] = prices[target];
    }
    const row = rows[index];
    rows[index] = this.floor.placeOf(box, player) * count;
    const total = this.assign(index, trialOwners, trialPrices) ? this.total(trialOwners) : FAR;
    rows[index] = row;
    return total;
  }

  prospects(place: number): number {
    let targets = 0;
    for (let target = 0; target < this.count; target++) if (this.costs[place * this.count + target] < FAR) targets++;
    return targets;
  }

  private total(owners: Int32Array): number {
    let total = 0;
    for (let target = 0; target < this.count; target++) total += this.costs[this.rows[owners[target]] + target];
    return Math.min(FAR, total);
  }

  /** Finds the box a target along the cheapest chain of swaps. False if there is none. */
  private assign(box: number, owners: Int32Array, prices: Int32Array): boolean {
    const { count, costs, rows, slack, via, order } = this;
    let row = rows[box];
    let base = 0;
    let last = -1;
    for (let target = 0; target < count; target++) {
      order[target] = target;
      slack[target] = FAR;
    }
    for (let settled = 0; ; settled++) {
      let least = FAR;
      let nearest = -1;
      for (let index = settled; index < count; index++) {
        const target = order[index];
        const cost = costs[row + target];
        if (cost < FAR && base + cost + prices[target] < slack[target]) {
          slack[target] = base + cost + prices[target];
          via[target] = last;
        }
        if (slack[target] < least || (slack[target] === least && owners[target] < 0)) {
          least = slack[target];
          nearest = index;
        }
      }
      if (least === FAR) return false;
      last = order[nearest];
      order[nearest] = order[settled];
      order[settled] = last;
      if (owners[last] < 0) {
        for (let index = 0; index < settled; index++) prices[order[index]] += least - slack[order[index]];
        for (; via[last] >= 0; last = via[last]) owners[last] = owners[via[last]];
        owners[last] = box;
        return true;
      }
      row = rows[owners[last]];
      base = least - costs[row + last] - prices[last];
    }
  }
}
