import type { Meter } from './meter';

export type State = number;

/** The run was won during an earlier move. Any move may follow. */
export const WON: State = 0;

/** Marks an edge on which a move is dropped or left over. */
export const UNCLEAN = 1 << 16;

/**
 * The edges of state s fill `edges` from `starts[s]` up to `starts[s + 1]`, two numbers each:
 * the state at the other end, and the set of moves that take it, perhaps with `UNCLEAN`.
 */
export interface Edges {
  readonly starts: Int32Array;
  readonly edges: Int32Array;
}

export interface StateGraph {
  readonly size: number;
  readonly moves: Edges;
  readonly origins: Int32Array;
  /** The states in which a program may end. */
  readonly goals: Int32Array;
}

/** The same edges, pointing the other way. */
export function reversed({ starts, edges }: Edges, meter: Meter): Edges {
  const size = starts.length - 1;
  const cursors = meter.ints(size + 2);
  const turned = meter.ints(edges.length);
  for (let edge = 0; edge < edges.length; edge += 2) cursors[edges[edge] + 2] += 2;
  for (let state = 2; state < cursors.length; state++) cursors[state] += cursors[state - 1];
  for (let state = 0; state < size; state++) {
    meter.work(4);
    for (let edge = starts[state]; edge < starts[state + 1]; edge += 2) {
      const slot = (cursors[edges[edge] + 1] += 2) - 2;
      turned[slot] = state;
      turned[slot + 1] = edges[edge + 1];
    }
  }
  return { starts: cursors.subarray(0, size + 1), edges: turned };
}
