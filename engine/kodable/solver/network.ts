import { MAX_LOOP_COUNT } from '../program/program';
import { NONE } from './board';
import { ALL_MOVES, type MoveSet } from './codes';
import type { Meter } from './meter';
import { edgeFor, type Edges, ORIGIN, reversed, type StateGraph, UNCLEAN, WON } from './states';
import { IntList } from './tables';

/** The state graph as seen by a search that goes one way through it. */
export interface Side {
  readonly isForward: boolean;
  readonly moves: Edges;
  readonly loops: Edges;
  readonly sources: Int32Array;
  /** 1 for each state at which the search has got through. */
  readonly isEnd: Uint8Array;
}

export interface Network {
  readonly size: number;
  readonly forward: Side;
  /** Built when first asked for. */
  readonly backward: () => Side;
  /** For each state, one more than the fewest moves to a goal; 0 if there is no way. */
  readonly movesToGoal: Int32Array;
  /** The moves that bring the ball into some state from which there is a way. */
  readonly usefulMoves: MoveSet;
}

export function buildNetwork({ size, moves, goals }: StateGraph, allowsLoops: boolean, meter: Meter): Network {
  const movesBack = reversed(moves, meter);
  const movesToGoal = meter.ints(size);
  const queue = meter.ints(size);
  const flagsFor = (states: Int32Array): Uint8Array => {
    meter.take(size);
    const flags = new Uint8Array(size);
    for (const state of states) flags[state] = 1;
    return flags;
  };

  let usefulMoves = 0;
  queue.set(goals);
  for (const goal of goals) movesToGoal[goal] = 1;
  for (let head = 0, tail = goals.length; head < tail; head++) {
    meter.work(4);
    const state = queue[head];
    for (let edge = movesBack.starts[state]; edge < movesBack.starts[state + 1]; edge += 2) {
      const before = movesBack.edges[edge];
      if (state !== WON) usefulMoves |= movesBack.edges[edge + 1] & ALL_MOVES;
      if (movesToGoal[before] !== 0) continue;
      movesToGoal[before] = movesToGoal[state] + 1;
      queue[tail++] = before;
    }
  }

  const loops = allowsLoops
    ? findLoops(moves, movesToGoal, meter)
    : { starts: meter.ints(size + 1), edges: meter.ints(0) };
  const origin = Int32Array.of(ORIGIN);
  const forward = { isForward: true, moves, loops, sources: origin, isEnd: flagsFor(goals) };
  let side: Side | undefined;
  const backward = (): Side =>
    (side ??= {
      isForward: false,
      moves: movesBack,
      loops: reversed(loops, meter),
      sources: goals,
      isEnd: flagsFor(origin),
    });
  return { size, forward, backward, movesToGoal, usefulMoves };
}

/** An edge for each loop that leads somewhere useful, and further than two moves could. */
function findLoops(moves: Edges, movesToGoal: Int32Array, meter: Meter): Edges {
  const { starts, edges } = moves;
  const size = movesToGoal.length;
  const loopStarts = meter.ints(size + 1);
  const loops = new IntList(meter);
  const coveredFrom = meter.ints(size);

  for (let state = ORIGIN; state < size; loopStarts[++state] = loops.length) {
    if (movesToGoal[state] === 0) continue;
    meter.work(64);
    coveredFrom[state] = state;
    for (let first = starts[state]; first < starts[state + 1]; first += 2) {
      const middle = edges[first];
      if (middle === WON) continue;
      coveredFrom[middle] = state;
      for (let second = starts[middle]; second < starts[middle + 1]; second += 2) coveredFrom[edges[second]] = state;
    }
    for (let first = starts[state]; first < starts[state + 1]; first += 2) {
      const middle = edges[first];
      if (middle === WON) continue;
      for (let second = starts[middle]; second < starts[middle + 1]; second += 2) {
        let at = edges[second];
        let marks = edges[first + 1] | edges[second + 1];
        for (let round = 2; round <= MAX_LOOP_COUNT && at !== WON; round++) {
          const one = edgeFor(moves, at, edges[first + 1] & ALL_MOVES);
          const two = one === NONE ? NONE : edgeFor(moves, edges[one], edges[second + 1] & ALL_MOVES);
          if (two === NONE || edges[two] === at || movesToGoal[edges[two]] === 0) break;
          at = edges[two];
          marks |= edges[one + 1] | edges[two + 1];
          if (coveredFrom[at] === state) continue;
          if (!(marks & UNCLEAN)) coveredFrom[at] = state;
          loops.push(at);
          loops.push(marks & UNCLEAN);
        }
      }
    }
  }
  return { starts: loopStarts, edges: loops.view() };
}
