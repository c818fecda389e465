import type { Instruction } from '../program/program';
import { NONE } from './board';
import { LOOP_COST } from './distances';
import { A_CALL, type Edge, START, type State, Trait } from './graph';
import type { Meter } from './meter';
import type { Network } from './network';
import type { Body } from './patterns';
import type { Way } from './search';
import type { Star } from './stars';
import { IntList } from './tables';

/** A way is given up once it is this many boxes behind the first that took its next star. */
const LAG = 6;

/** The fields of a step. */
const [BEFORE, EDGE, AT, TAKEN, FIELDS] = [0, 1, 2, 3, 4];

/** Finds short ways that take the stars in a given order. Its work grows with the way, not with the sets of stars. */
export class OrderedSearch {
  private readonly steps: IntList;
  private readonly waiting: readonly IntList[];
  /** For each state, the most stars with which a way has gone on from it. */
  private readonly mostTaken: Int32Array;
  /** Each star's two places among the board's `stars`, in the order wanted. */
  private places: readonly number[] = [];

  constructor(
    private readonly network: Network,
    private readonly meter: Meter,
  ) {
    this.steps = new IntList(meter);
    this.waiting = Array.from({ length: LOOP_COST + 1 }, () => new IntList(meter));
    this.mostTaken = meter.ints(network.size);
  }

  /** Null if the ways that were kept all strand a star. */
  run(order: readonly Star[], body: Body): Way | null {
    const { steps, waiting, mostTaken } = this;
    const { board, forward } = this.network;
    const spots = order.flatMap((star) => [board.starSpots[star], board.twin[board.starSpots[star]]]);
    this.places = spots.map((spot) => board.starsBefore[spot]);
    for (const list of [steps, ...waiting]) list.length = 0;
    mostTaken.fill(NONE);
    this.add(NONE, NONE, START, 0, 0);

    const firstCosts: number[] = [];
    for (let cost = 0; waiting.some(({ length }) => length > 0); cost++) {
      const now = waiting[cost % waiting.length];
      for (const step of now.view()) {
        const [state, taken] = [steps.items[step + AT], steps.items[step + TAKEN]];
        this.meter.work(8);
        if (taken === order.length && forward.sinks.includes(state)) return { instructions: this.wayTo(step), cost };
        while (firstCosts.length <= taken) firstCosts.push(cost);
        if (taken <= mostTaken[state] || cost > (firstCosts.at(taken + 1) ?? cost) + LAG) continue;
        mostTaken[state] = taken;
        this.expand(step, state, taken, cost, body);
      }
      now.length = 0;
    }
    return null;
  }

  private expand(step: number, state: State, taken: number, cost: number, body: Body): void {
    const { starts, edges, ends, marks } = this.network.forward;
    const call = (at: State, count: number, slot: number): void => {
      if (!body || slot === body.length) return this.add(step, A_CALL, at, count, cost + 1);
      for (let move = starts[at * 2]; move < starts[at * 2 + 1]; move++) {
        if (marks[move] & body[slot]) call(ends[move], this.after(edges[move], count), slot + 1);
      }
    };
    if (body) call(state, taken, 0);
    for (let at = starts[state * 2]; at < starts[state * 2 + 2]; at++) {
      const isLoop = (marks[at] & Trait.Loop) !== 0;
      if (!isLoop && marks[at] & Trait.Unclean) continue;
      this.add(step, edges[at], ends[at], this.after(edges[at], taken), cost + (isLoop ? LOOP_COST : 1));
    }
  }

  private after(edge: Edge, taken: number): number {
    const { moveCount, loopStarts, loopMoves, starRanges } = this.network.edges;
    let count = taken;
    if (edge >= moveCount) {
      const loop = edge - moveCount;
      for (let at = loopStarts.items[loop]; at < loopStarts.items[loop + 1]; at++)
        count = this.after(loopMoves.items[at], count);
      return count;
    }
    const { places } = this;
    const first = starRanges.items[edge * 2];
    const end = starRanges.items[edge * 2 + 1];
    for (; first < end && count * 2 < places.length; count++) {
      const across = places[count * 2];
      const down = places[count * 2 + 1];
      if ((across < first || across >= end) && (down < first || down >= end)) break;
    }
    return count;
  }

  private add(before: number, edge: Edge, state: State, taken: number, cost: number): void {
    if (taken <= this.mostTaken[state]) return;
    const step = this.steps.extend(FIELDS);
    const { items } = this.steps;
    items[step + BEFORE] = before;
    items[step + EDGE] = edge;
    items[step + AT] = state;
    items[step + TAKEN] = taken;
    this.waiting[cost % this.waiting.length].push(step);
  }

  private wayTo(last: number): Instruction[] {
    const { items } = this.steps;
    const edges: Edge[] = [];
    for (let step = last; items[step + BEFORE] > 0; step = items[step + BEFORE]) edges.push(items[step + EDGE]);
    return edges.reverse().map((edge) => this.network.edges.instructionOn(edge));
  }
}
