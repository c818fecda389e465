import type { Direction } from '../../common/grid';
import type { Colour } from '../map/tiles';

export const MAX_LOOP_COUNT = 5;
export const MAX_INSTRUCTIONS = 100_000;
export const LOOP_MOVES = 2;
export const DEFINITION_MOVES = 3;

/** Stands in the text for a move of a loop or the function that is still to be chosen. It is a syntax error. */
export const EMPTY_SLOT = '??';

/** A plain direction, or with a colour a `Cond`. */
export interface Move {
  readonly kind: 'move';
  readonly direction: Direction;
  readonly colour: Colour | null;
}

export interface Loop {
  readonly kind: 'loop';
  readonly count: number;
  readonly body: readonly Move[];
}

export interface Call {
  readonly kind: 'call';
}

export type Instruction = Move | Loop | Call;

export interface Program {
  readonly instructions: readonly Instruction[];
  /** The moves after `with`. */
  readonly definition: readonly Move[] | null;
}

export const EMPTY_PROGRAM: Program = { instructions: [], definition: null };

export const CALL: Call = { kind: 'call' };

export const move = (direction: Direction, colour: Colour | null = null): Move => ({ kind: 'move', direction, colour });

export const loop = (count: number, first: Move, second: Move): Loop => ({
  kind: 'loop',
  count,
  body: [first, second],
});

export const sameMove = (a: Move, b: Move): boolean => a.direction === b.direction && a.colour === b.colour;

export const boxesOfInstruction = (instruction: Instruction): number =>
  instruction.kind === 'loop' ? 1 + LOOP_MOVES : 1;

export const boxesOf = (program: Program): number =>
  program.instructions.reduce((sum, instruction) => sum + boxesOfInstruction(instruction), 0) +
  (program.definition ? DEFINITION_MOVES : 0);

/** Where in a program one move of the unrolled list comes from. */
export interface Origin {
  /** The index of the top-level instruction. */
  readonly instruction: number;
  readonly within: 'top' | 'loop' | 'function';
  /** The index in the loop's body or the definition; 0 at the top. */
  readonly slot: number;
  /** The time round the loop, from 1; 1 elsewhere. */
  readonly round: number;
}

export interface UnrolledMove {
  readonly move: Move;
  readonly origin: Origin;
}

/** Every move in the order of running, before any is dropped. */
export function* unroll({ instructions, definition }: Program): Generator<UnrolledMove, undefined> {
  for (const [instruction, node] of instructions.entries()) {
    if (node.kind === 'move') {
      yield { move: node, origin: { instruction, within: 'top', slot: 0, round: 1 } };
      continue;
    }
    const within = node.kind === 'loop' ? 'loop' : 'function';
    const [body, rounds] = node.kind === 'loop' ? [node.body, node.count] : [definition ?? [], 1];
    for (let round = 1; round <= rounds; round++) {
      for (const [slot, move] of body.entries()) yield { move, origin: { instruction, within, slot, round } };
    }
  }
}
