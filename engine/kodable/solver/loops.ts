import { MAX_LOOP_COUNT } from '../program/program';
import { NONE } from './board';
import { ALL_MOVES, type MoveSet } from './codes';
import { type Edges, type State, UNCLEAN, WON } from './graph';
import type { Meter } from './meter';
import { IntList } from './tables';

/** An edge for each loop that leads somewhere from which there is a way, and further than its first round does. */
export function findLoops(moves: Edges, movesToGoal: Int32Array, meter: Meter): Edges {
  const finder = new LoopFinder(moves, movesToGoal, meter);
  const starts = meter.ints(movesToGoal.length + 1);
  for (let state = WON + 1; state < movesToGoal.length; state++) {
    meter.work(32);
    if (movesToGoal[state] > 1) finder.addAllFrom(state);
    starts[state + 1] = finder.loops.length;
  }
  return { starts, edges: finder.loops.view() };
}

class LoopFinder {
  readonly loops: IntList;
  private readonly starts: Int32Array;
  private readonly edges: Int32Array;
  /** For each state, the moves that lead somewhere from which there is a way. */
  private readonly accepts: Int32Array;

  constructor(
    { starts, edges }: Edges,
    private readonly movesToGoal: Int32Array,
    meter: Meter,
  ) {
    this.starts = starts;
    this.edges = edges;
    this.loops = new IntList(meter);
    this.accepts = meter.ints(movesToGoal.length);
    for (let state = 0; state < movesToGoal.length; state++) {
      for (let edge = starts[state]; edge < starts[state + 1]; edge += 2) {
        if (movesToGoal[edges[edge]] !== 0) this.accepts[state] |= edges[edge + 1] & ALL_MOVES;
      }
    }
  }

  addAllFrom(state: State): void {
    const { starts, edges, accepts } = this;
    for (let one = starts[state]; one < starts[state + 1]; one += 2) {
      const middle = edges[one];
      for (let two = starts[middle]; two < starts[middle + 1]; two += 2) {
        const next = edges[two];
        if (!(accepts[next] & edges[one + 1]) || next === WON || next === state) continue;
        this.addRounds(middle, next, edges[one + 1], edges[two + 1]);
      }
    }
  }

  /** Goes on from a first round that passed `firstMiddle` and ended at `afterFirst`. */
  private addRounds(firstMiddle: State, afterFirst: State, firstEdge: number, secondEdge: number): void {
    const { starts, edges, accepts, loops } = this;
    const first = firstEdge & ALL_MOVES;
    const second = secondEdge & ALL_MOVES;
    let marks = firstEdge | secondEdge;
    let middle = firstMiddle;
    for (let round = 2, at = afterFirst; round <= MAX_LOOP_COUNT && at !== NONE && at !== WON; round++) {
      const one = this.edgeTowards(at, first, second);
      if (one === NONE || edges[one] === middle) return;
      middle = edges[one];
      marks |= edges[one + 1];
      at = NONE;
      for (let two = starts[middle]; two < starts[middle + 1]; two += 2) {
        if (!(edges[two + 1] & second) || this.movesToGoal[edges[two]] === 0) continue;
        marks |= edges[two + 1];
        if (accepts[edges[two]] & first) at = edges[two];
        loops.push(edges[two]);
        loops.push((marks & UNCLEAN) | first | second);
      }
    }
  }

  /** The edge that a move takes when it is known which move follows. */
  private edgeTowards(state: State, move: MoveSet, following: MoveSet): number {
    const { starts, edges, accepts } = this;
    for (let edge = starts[state]; edge < starts[state + 1]; edge += 2) {
      if (edges[edge + 1] & move && accepts[edges[edge]] & following) return edge;
    }
    return NONE;
  }
}
