import type { Instruction } from '../program/program';
import { NONE } from './board';
import { type Distances, LOOP_COST, type Query } from './distances';
import { A_CALL, type Edge, START, type State, Trait } from './graph';
import type { Meter } from './meter';
import type { Network } from './network';
import { IntList } from './tables';

/** Tables that between them have every star, filled backwards for the query. */
export interface Estimates {
  readonly tables: readonly Distances[];
  /** Each edge's masks for the first 32 stars, which settle most comparisons in one step. */
  readonly masks: Int32Array;
  readonly starCount: number;
}

export interface Way {
  readonly instructions: Instruction[];
  readonly cost: number;
}

export interface Outcome {
  readonly found: Way | null;
  /** True if nothing was left out for lack of width, so that no way is cheaper. */
  readonly isExact: boolean;
}

/** A label is a way into a state. These are its fields, and then come the stars that it needs from each table. */
const [PARENT, EDGE, AT, COST, NEEDS, FIELDS] = [0, 1, 2, 3, 4, 5];

/** An offer is a label to be: its parent, its three moves or one edge three times, and these. */
const [RANK, NEXT, OFFER_FIELDS] = [4, 5, 6];

const RING = LOOP_COST + 1;
const RANKS = 1024;

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/**
 * Searches with all the stars, one box at a time. It drops a way that some table says cannot end within the limit, and
 * one that comes to a state no sooner than another and with no more stars. Of the rest, the `width` best go on.
 */
export class Search {
  private readonly labels: IntList;
  private readonly offers: readonly IntList[];
  /** For each state that has labels, pairs of a label's `NEEDS` and the label. */
  private readonly labelsAt = new Map<State, IntList>();
  private readonly spareLists: IntList[] = [];
  private readonly firstOfRank = new Int32Array(RANKS);
  private tables: readonly Distances[] = [];
  private masks: Int32Array = new Int32Array(0);
  private limit = 0;

  constructor(
    private readonly network: Network,
    private readonly meter: Meter,
  ) {
    this.labels = new IntList(meter);
    this.offers = Array.from({ length: RING }, () => new IntList(meter));
  }

  /** A way that takes its last star early may have moves left over. To forbid that, `accepts` must judge it. */
  run(query: Query, estimates: Estimates, width: number, accepts?: (way: Instruction[]) => boolean): Outcome {
    const { labels } = this;
    const mustBeClean = (query.forbidden & Trait.Unclean) !== 0;
    this.begin(query, estimates);
    this.expand(query, 0, 0);

    let isExact = true;
    for (let cost = 1, lastBusy = 0; cost - lastBusy < RING; cost++) {
      const offers = this.offers[cost % RING];
      const { items } = offers;
      let room = width;
      if (offers.length > 0) lastBusy = cost;
      for (let offer = this.sort(offers); offer !== NONE; offer = items[offer + NEXT]) {
        const label = this.addLabel(items, offer, cost);
        if (items[offer + RANK] === 0) {
          const instructions = this.instructionsTo(label);
          if (!accepts || accepts(instructions)) return { found: { instructions, cost }, isExact };
        } else if (!this.keep(label, estimates.starCount <= 32, mustBeClean)) labels.length = label;
        else if (room-- > 0) this.expand(query, label, cost);
        else {
          isExact = false;
          break;
        }
      }
      offers.length = 0;
    }
    return { found: null, isExact };
  }

  private begin({ limit }: Query, { tables, masks, starCount }: Estimates): void {
    [this.limit, this.tables, this.masks] = [limit, tables, masks];
    for (const list of this.labelsAt.values()) this.spareLists.push(list);
    this.labelsAt.clear();
    for (const list of [this.labels, ...this.offers]) list.length = 0;
    const needs = [starCount, ...tables.map((table) => table.starCount)].map((count) => 2 ** Math.min(32, count) - 1);
    for (const field of [NONE, NONE, START, 0, ...needs]) this.labels.push(field);
  }

  private expand({ pattern, forbidden, limit }: Query, label: number, cost: number): void {
    const { starts, edges, ends, marks } = this.network.forward;
    const state = this.labels.items[label + AT];
    for (let one = starts[state * 2]; one < starts[state * 2 + 1]; one++) {
      if (marks[one] & forbidden) continue;
      if (!(marks[one] & Trait.Unclean)) this.offer(label, ends[one], cost + 1, edges[one], edges[one], edges[one]);
      if (!pattern || !(marks[one] & pattern[0])) continue;
      for (let two = starts[ends[one] * 2]; two < starts[ends[one] * 2 + 1]; two++) {
        if (!(marks[two] & pattern[1]) || marks[two] & forbidden) continue;
        for (let three = starts[ends[two] * 2]; three < starts[ends[two] * 2 + 1]; three++) {
          if (!(marks[three] & pattern[2]) || marks[three] & forbidden) continue;
          this.offer(label, ends[three], cost + 1, edges[one], edges[two], edges[three]);
        }
      }
    }
    if (cost + LOOP_COST >= limit) return;
    for (let at = starts[state * 2 + 1]; at < starts[state * 2 + 2]; at++) {
      if (!(marks[at] & forbidden)) this.offer(label, ends[at], cost + LOOP_COST, edges[at], edges[at], edges[at]);
    }
  }

  /** Ranks by the sum of the estimates, so that a way that leaves a far star behind in any table comes late. */
  private offer(parent: number, state: State, cost: number, one: Edge, two: Edge, three: Edge): void {
    const { tables } = this;
    const labels = this.labels.items;
    const room = this.limit - cost;
    let rank = 0;
    for (let index = 0; index < tables.length; index++) {
      const { masks, costs, starCount } = tables[index];
      const needs = labels[parent + FIELDS + index] & ~(masks[one] | masks[two] | masks[three]);
      const estimate = costs[(state << starCount) | needs];
      if (estimate >= room) return;
      rank += estimate;
    }
    const { masks } = this;
    const offers = this.offers[cost % RING];
    const at = offers.extend(OFFER_FIELDS);
    const { items } = offers;
    items[at] = parent;
    items[at + 1] = one;
    items[at + 2] = two;
    items[at + 3] = three;
    items[at + RANK] = rank + countBits(labels[parent + NEEDS] & ~(masks[one] | masks[two] | masks[three]));
  }

  /** Links the offers in order of rank, and returns the first. */
  private sort({ items, length }: IntList): number {
    const { firstOfRank } = this;
    let [least, most] = [0x7fffffff, 0];
    for (let offer = 0; offer < length; offer += OFFER_FIELDS) {
      least = Math.min(least, items[offer + RANK]);
      most = Math.max(most, items[offer + RANK]);
    }
    const last = Math.min(most - least, RANKS - 1);
    if (last < 0) return NONE;
    firstOfRank.fill(NONE, 0, last + 1);
    for (let offer = 0; offer < length; offer += OFFER_FIELDS) {
      const place = Math.min(items[offer + RANK] - least, last);
      items[offer + NEXT] = firstOfRank[place];
      firstOfRank[place] = offer;
    }
    let first = NONE;
    for (let place = last; place >= 0; place--) {
      for (let offer = firstOfRank[place]; offer !== NONE;) {
        const following = items[offer + NEXT];
        items[offer + NEXT] = first;
        first = offer;
        offer = following;
      }
    }
    return first;
  }

  private addLabel(offers: Int32Array, offer: number, cost: number): number {
    const { tables } = this;
    const parent = offers[offer];
    const one = offers[offer + 1];
    const two = offers[offer + 2];
    const three = offers[offer + 3];
    const label = this.labels.extend(FIELDS + tables.length);
    const labels = this.labels.items;
    labels[label + PARENT] = parent;
    labels[label + EDGE] = one === two && two === three ? one : A_CALL;
    labels[label + AT] = this.network.edges.tos.items[three];
    labels[label + COST] = cost;
    for (let index = -1; index < tables.length; index++) {
      const masks = index < 0 ? this.masks : tables[index].masks;
      labels[label + FIELDS + index] = labels[parent + FIELDS + index] & ~(masks[one] | masks[two] | masks[three]);
    }
    return label;
  }

  /** Files a label under its state, unless one there is as good. More stars at the same cost may spoil a clean win. */
  private keep(label: number, hasFewStars: boolean, mustBeClean: boolean): boolean {
    const labels = this.labels.items;
    const needs = labels[label + NEEDS];
    const list = this.listAt(labels[label + AT]);
    const { items, length } = list;
    const fields = hasFewStars ? FIELDS : FIELDS + this.tables.length;
    this.meter.work(8 + this.tables.length * 8 + (length >> 3));
    for (let at = length - 2; at >= 0; at -= 2) {
      if (items[at] & ~needs) continue;
      const other = items[at + 1];
      const mustMatch = mustBeClean && labels[other + COST] === labels[label + COST];
      let field = NEEDS;
      for (; field < fields; field++) {
        const differences = labels[other + field] ^ labels[label + field];
        if (mustMatch ? differences : differences & labels[other + field]) break;
      }
      if (field === fields) return false;
    }
    list.push(needs);
    list.push(label);
    return true;
  }

  private listAt(state: State): IntList {
    let list = this.labelsAt.get(state);
    if (!list) {
      if (this.spareLists.length === 0) this.meter.take(320);
      list = this.spareLists.pop() ?? new IntList(this.meter);
      list.length = 0;
      this.labelsAt.set(state, list);
    }
    return list;
  }

  private instructionsTo(last: number): Instruction[] {
    const labels = this.labels.items;
    const instructions: Instruction[] = [];
    for (let label = last; labels[label + COST] > 1; label = labels[label + PARENT]) {
      instructions.push(this.network.edges.instructionOn(labels[label + EDGE]));
    }
    this.meter.work(instructions.length * 64);
    return instructions.reverse();
  }
}
