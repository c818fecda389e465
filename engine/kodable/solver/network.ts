import type { Board } from './board';
import { ALL_MOVES, type MoveSet } from './codes';
import { type EdgeList, START, type State, WON } from './graph';
import { addLoops } from './loops';
import type { Meter } from './meter';
import type { SearchGoal } from './position';
import { buildStates } from './states';
import { groupBy } from './tables';

/**
 * The edges as a search meets them that goes one way. In `edges`, `ends` and `marks`, the moves of state s begin at
 * `starts[2s]`, and its loops at `starts[2s + 1]`.
 */
export interface Side {
  readonly isForward: boolean;
  readonly starts: Int32Array;
  readonly edges: Int32Array;
  readonly ends: Int32Array;
  readonly marks: Int32Array;
  /** For each state, all the moves that go on from it. */
  readonly onward: Int32Array;
  readonly sources: readonly State[];
  readonly sinks: readonly State[];
}

export interface Network {
  readonly board: Board;
  readonly size: number;
  readonly edges: EdgeList;
  readonly forward: Side;
  readonly backward: Side;
  /** The moves that can be made before the win. */
  readonly usefulMoves: MoveSet;
}

export function buildNetwork(goal: SearchGoal, allowsLoops: boolean, meter: Meter): Network {
  const graph = buildStates(goal, meter);
  const { size, edges, goals } = graph;
  const { moveCount } = edges;
  const [leaving, entering] = [edges.froms, edges.tos].map(({ items: states }) => {
    const moves = meter.ints(size);
    for (let edge = 0; edge < moveCount; edge++) moves[states[edge]] |= edges.marks.items[edge] & ALL_MOVES;
    return moves;
  });
  if (allowsLoops) addLoops(graph, leaving, meter);
  const [froms, tos, allMarks] = [edges.froms.view(), edges.tos.view(), edges.marks.view()];

  function sideOf(isForward: boolean): Side {
    const [near, far] = isForward ? [froms, tos] : [tos, froms];
    const [ends, marks] = [meter.ints(near.length), meter.ints(near.length)];
    // The keys are written where the ends will go.
    for (let edge = 0; edge < near.length; edge++) ends[edge] = near[edge] * 2 + (edge < moveCount ? 0 : 1);
    meter.take(4 * (near.length + 2 * size));
    const { starts, members } = groupBy(ends, size * 2);
    for (let index = 0; index < members.length; index++) {
      ends[index] = far[members[index]];
      marks[index] = allMarks[members[index]];
    }
    const [sources, sinks] = isForward ? [[START], goals] : [goals, [START]];
    return { isForward, starts, edges: members, ends, marks, onward: isForward ? leaving : entering, sources, sinks };
  }

  let usefulMoves = 0;
  for (let edge = 0; edge < moveCount; edge++) if (tos[edge] !== WON) usefulMoves |= allMarks[edge] & ALL_MOVES;
  return { board: goal.board, size, edges, forward: sideOf(true), backward: sideOf(false), usefulMoves };
}
