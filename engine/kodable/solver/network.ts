import { ALL_MOVES, type MoveSet } from './codes';
import { type Edges, reversed, type StateGraph, WON } from './graph';
import { findLoops } from './loops';
import type { Meter } from './meter';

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
  /** From an origin to a goal; infinite if there is no way. */
  readonly fewestMoves: number;
  /** The moves that bring the ball into some state from which there is a way. */
  readonly usefulMoves: MoveSet;
}

export function buildNetwork(graph: StateGraph, allowsLoops: boolean, meter: Meter): Network {
  const { size, moves, origins, goals } = graph;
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
  const forward = { isForward: true, moves, loops, sources: origins, isEnd: flagsFor(goals) };
  let side: Side | undefined;
  const backward = (): Side =>
    (side ??= {
      isForward: false,
      moves: movesBack,
      loops: reversed(loops, meter),
      sources: goals,
      isEnd: flagsFor(origins),
    });
  const fewestMoves = Math.min(...Array.from(origins, (origin) => (movesToGoal[origin] || Infinity) - 1));
  return { size, forward, backward, movesToGoal, fewestMoves, usefulMoves };
}
