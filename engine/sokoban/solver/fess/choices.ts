import type { Random } from '../../../common/random';
import type { Square } from '../floor';
import { AWAY, type Boxes, type Move, withMoved } from './boxes';
import type { Heading } from './heading';
import type { Clashes } from './obstacles';
import type { Packing } from './packing';
import type { Costs } from './styles';

/** One box taken along one of its routes. */
export interface Choice extends Move {
  readonly route: number;
  /** 0 if an advisor chose it, and more the less likely it looks. */
  readonly weight: number;
  /** Of the position that it leads to. */
  readonly cost: number;
}

/** Some of a position's choices, and the order of the last if more may follow. */
export interface Batch {
  choices: Choice[];
  listedTo: number | null;
}

export type Features = Record<keyof Costs, number>;

/** Above any cost. */
export const COSTS = 2 ** 30;
/** Above the number of choices. */
const CHOICES = 2 ** 17;
/** Past this many in a position, only short routes and those that pack a box are listed. */
const MOST_ROUTES = 10_000;

/** Distance is measured coarsely, or there would be a cell for every push. */
const PUSHES_A_DISTANCE = 4;

// A move weighs more past each of these places among those of its box.
const GOOD = 2;
const FAIR = 8;

// Each advisor speaks for the cheapest move that improves its own feature.
const PACKS = 1;
const JOINS = 2;
const OPENS_DOOR = 4;
const UNBLOCKS = 8;
const SUPPLIES = 16;
const STORES = 32;
const MOST_LOST_ADVICE = 6;

/** Lists the macro moves of one position at a time, with the features that each leads to, and weighs them. */
export class Choices {
  count = 0;
  readonly froms: Int32Array;
  readonly tos: Int32Array;
  private readonly players: Int32Array;
  private readonly routes: Int32Array;
  private readonly weights: Uint8Array;
  private readonly costs: Int32Array;
  private readonly advisors: Uint8Array;
  private readonly lowest = new Int32Array(FAIR + 1);
  /** Breaks ties, in another way for each attempt. */
  private readonly luck: Uint8Array;

  constructor(
    private readonly heading: Heading,
    private readonly packing: Packing,
    private readonly clashes: Clashes,
    private readonly prices: Costs,
    random: Random,
  ) {
    const { size } = heading.context.floor;
    const most = Math.min(MOST_ROUTES, heading.boxes.length * size * 4) + heading.boxes.length * 5;
    this.tos = new Int32Array(most);
    this.froms = new Int32Array(most);
    this.players = new Int32Array(most);
    this.routes = new Int32Array(most);
    this.weights = new Uint8Array(most);
    this.costs = new Int32Array(most);
    this.advisors = new Uint8Array(most);
    this.luck = Uint8Array.from({ length: size }, () => random.below(3));
  }

  /** Begins the list of the entered position, and gives its features. */
  load(boxes: Boxes): Features {
    const { heading, packing, clashes } = this;
    const { context } = heading;
    context.count(4);
    this.count = 0;
    packing.load(boxes);
    packing.lift(AWAY);
    clashes.load(boxes);
    let doors = 0;
    let off = boxes.length;
    let pushes = 0;
    for (const box of boxes) {
      doors += heading.doors[box];
      off -= heading.isTarget[box];
      pushes += heading.distances[box];
    }
    const [left, shortage, parts] = [packing.left(AWAY), packing.shortage(AWAY), context.room.homes().length];
    const distance = Math.floor(pushes / PUSHES_A_DISTANCE);
    return { left, shortage, parts, doors, off, distance, clashes: clashes.total, area: 0 };
  }

  /** Adds the routes of one of `movable` boxes. Its best few weigh least, so that every box gets its turn early. */
  add(from: Square, now: Features, movable: number, baseWeight: number): void {
    const { heading, packing, prices, luck, costs, weights } = this;
    const { routes, doors, isTarget, context } = heading;
    heading.findRoutes(from);
    packing.lift(from);
    const first = this.count;
    const share = Math.max(4, MOST_ROUTES / movable);
    const areaPrice = prices.area / context.floor.size;
    let count = first;
    for (let route = 1; route < routes.count && count - first <= share; route++) {
      const to = routes.ends[route];
      const left = packing.left(to);
      if (route > 4 && route > share / 2 && left >= now.left) continue;
      const shortage = packing.shortage(to);
      const parts = now.parts + routes.partsAdded(route);
      const shut = now.doors + doors[to] - doors[from];
      const off = now.off - isTarget[to] + isTarget[from];
      const clashes = this.clashes.after(from, to);
      costs[count] =
        left * prices.left +
        shortage * prices.shortage +
        parts * prices.parts +
        shut * prices.doors +
        off * prices.off +
        clashes * prices.clashes +
        (prices.area - routes.areaAfter(route) * areaPrice) +
        (routes.lengths[route] + luck[to] + luck[from]);
      let advisors = left < now.left ? PACKS : 0;
      if (left <= now.left && parts <= now.parts) {
        if (parts < now.parts) advisors |= JOINS;
        if (shut < now.doors) advisors |= OPENS_DOOR;
        if (clashes < now.clashes) advisors |= UNBLOCKS;
        if (shortage < now.shortage) advisors |= SUPPLIES;
        if (off < now.off && prices.off > 0) advisors |= STORES;
      }
      this.advisors[count] = advisors;
      this.froms[count] = from;
      this.tos[count] = to;
      this.players[count] = routes.playerAfter(route);
      this.routes[count++] = route;
    }
    this.count = count;
    context.count((count - first) >> 4);
    const { lowest } = this;
    lowest.fill(COSTS);
    for (let choice = first; choice < count; choice++) {
      let index = FAIR;
      if (costs[choice] >= lowest[index]) continue;
      for (; index > 0 && lowest[index - 1] > costs[choice]; index--) lowest[index] = lowest[index - 1];
      lowest[index] = costs[choice];
    }
    for (let choice = first; choice < count; choice++) {
      const cost = costs[choice];
      const isFirst = cost === lowest[0] || routes.lengths[this.routes[choice]] === 1;
      weights[choice] = baseWeight + (isFirst ? 0 : cost <= lowest[GOOD] ? 1 : cost <= lowest[FAIR] ? 2 : 3);
    }
  }

  /** The first few choices after one in their order, from the entered position. */
  after(order: number, most: number): Batch {
    const kept: number[] = [];
    let limit = Infinity;
    for (let choice = 0; choice < this.count; choice++) {
      const own = this.orderOf(choice);
      if (own <= order || own >= limit || this.heading.freezes(this.froms[choice], this.tos[choice])) continue;
      let index = Math.min(kept.length, most - 1);
      for (; index > 0 && kept[index - 1] > own; index--) kept[index] = kept[index - 1];
      kept[index] = own;
      if (kept.length === most) limit = kept[most - 1];
    }
    const choices = kept.map((own) => this.choiceAt(own % CHOICES, this.weights[own % CHOICES]));
    return { choices, listedTo: kept.at(most - 1) ?? null };
  }

  /** The advisors' choices, none of which is known to lose. It leaves another position entered. */
  advised(boxes: Boxes, player: Square): Choice[] {
    const { heading, advisors, costs } = this;
    const chosen: number[] = [];
    for (let advisor = PACKS; advisor <= STORES; advisor *= 2) {
      for (let lost = 0; lost < MOST_LOST_ADVICE && !heading.context.isLate; lost++) {
        let best = -1;
        for (let choice = 0; choice < this.count; choice++) {
          if (advisors[choice] & advisor && (best < 0 || costs[choice] < costs[best])) best = choice;
        }
        if (best < 0 || chosen.includes(best)) break;
        const move = this.choiceAt(best, 0);
        const child = withMoved(boxes, move.from, move.to);
        heading.enter(child, move.player);
        if (heading.isLost(child, move, player)) advisors[best] = 0;
        else chosen.push(best);
      }
    }
    return chosen.map((choice) => this.choiceAt(choice, 0));
  }

  /** Orders a position's choices by weight and then cost, with no ties. */
  private orderOf(choice: number): number {
    return (this.weights[choice] * COSTS + this.costs[choice]) * CHOICES + choice;
  }

  private choiceAt(choice: number, weight: number): Choice {
    const { froms, tos, players, routes, costs } = this;
    return {
      from: froms[choice],
      to: tos[choice],
      player: players[choice],
      route: routes[choice],
      weight,
      cost: costs[choice],
    };
  }
}
