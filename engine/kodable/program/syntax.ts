import type { Problem } from '../../common/problem';
import type { Span } from '../../common/text';
import type { Call, Loop, Move, Origin, Program } from './program';

export interface MoveSyntax extends Move {
  readonly span: Span;
}

export interface LoopSyntax extends Loop {
  readonly body: readonly MoveSyntax[];
  readonly span: Span;
  readonly countSpan: Span;
}

interface CallSyntax extends Call {
  readonly span: Span;
}

export type InstructionSyntax = MoveSyntax | LoopSyntax | CallSyntax;

export interface LoadSyntax {
  readonly path: string;
  /** From `load` to the end of the path. */
  readonly span: Span;
  /** The path without its quotes. */
  readonly pathSpan: Span;
}

/** A program with its place in the text. With errors it holds what could be read, and must not be run. */
export interface ParsedProgram extends Program {
  readonly instructions: readonly InstructionSyntax[];
  readonly definition: readonly MoveSyntax[] | null;
  /** From `with` to its last move. */
  readonly definitionSpan: Span | null;
  readonly load: LoadSyntax | null;
  readonly problems: readonly Problem[];
  readonly isValid: boolean;
}

/** The move as it is written: at the top, in its loop or in the definition. */
export function moveAt(program: ParsedProgram, origin: Origin): MoveSyntax {
  const instruction = program.instructions[origin.instruction];
  if (instruction.kind === 'move') return instruction;
  return (instruction.kind === 'loop' ? instruction.body : (program.definition ?? []))[origin.slot];
}
