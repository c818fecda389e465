import { CALL, type Instruction, loop, LOOP_MOVES, type Move } from '../program/program';
import { ALL_MOVES, highestCode, MOVES } from './codes';
import type { Meter } from './meter';
import { IntList } from './tables';

/** Where the ball has stopped, and what kind of move must follow. It says nothing of stars. */
export type State = number;

/** A move or a whole loop, from one state to another. */
export type Edge = number;

/** Stands for the three moves of a call, which have no edge of their own. */
export const A_CALL: Edge = -1;

/** The run was won during an earlier move. Any move may follow. */
export const WON: State = 0;

/** Its edges lead to where the search begins. They are no moves, but cost a box like any other. */
export const START: State = 1;

/** What makes a program less plain than another of its size. They lie above a `MoveSet`, and the higher weighs more. */
export const Trait = { Unclean: 1 << 19, Function: 1 << 18, Loop: 1 << 17, Cond: 1 << 16 } as const;

/** Any number of them, as bits. */
export type Traits = number;

/** The edges as they are made: first the moves, state by state, and then the loops. */
export class EdgeList {
  readonly froms: IntList;
  readonly tos: IntList;
  /** An edge's traits and, for a move, the set of moves that take it. */
  readonly marks: IntList;
  /** Two for each move: the stretch of the board's `stars` that it rolls over. */
  readonly starRanges: IntList;
  /** The moves of each loop in turn, and where each loop's moves start. */
  readonly loopMoves: IntList;
  readonly loopStarts: IntList;

  constructor(meter: Meter) {
    const list = (): IntList => new IntList(meter);
    [this.froms, this.tos, this.marks] = [list(), list(), list()];
    [this.starRanges, this.loopMoves, this.loopStarts] = [list(), list(), list()];
    this.loopStarts.push(0);
  }

  get moveCount(): number {
    return this.starRanges.length / 2;
  }

  add(from: State, to: State, marks: number): void {
    this.froms.push(from);
    this.tos.push(to);
    this.marks.push(marks);
  }

  instructionOn(edge: Edge): Instruction {
    const moveOn = (move: Edge): Move => MOVES[highestCode(this.marks.items[move] & ALL_MOVES)];
    if (edge < this.moveCount) return edge === A_CALL ? CALL : moveOn(edge);
    const [first, end] = this.loopStarts.items.subarray(edge - this.moveCount);
    const { items } = this.loopMoves;
    return loop((end - first) / LOOP_MOVES, moveOn(items[first]), moveOn(items[first + 1]));
  }
}

export interface StateGraph {
  readonly size: number;
  readonly edges: EdgeList;
  /** The first move of each state, and then the number of moves. */
  readonly moveStarts: Int32Array;
  /** The states in which a program may end, if it has its stars. */
  readonly goals: readonly State[];
}
