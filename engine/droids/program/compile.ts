import type { Span } from '../../common/text';
import { type Action, ACTIONS, type Test, TESTS } from './keywords';
import type { ParsedProgram, Statement } from './syntax';

export type Code = readonly number[];

export interface Compiled {
  readonly code: Code;
  /** The word that each address came from. Both integers of a test have its word, and a jump has its loop's `END`. */
  readonly spans: readonly Span[];
}

export type Instruction =
  | { readonly kind: 'action'; readonly action: Action }
  | { readonly kind: 'test'; readonly test: Test; readonly otherwise: number }
  | { readonly kind: 'jump'; readonly target: number };

const FIRST_ACTION = -1;
const FIRST_TEST = FIRST_ACTION - ACTIONS.length;

/** The program must be valid. */
export function compile(program: Pick<ParsedProgram, 'body'>): Compiled {
  const code: number[] = [];
  const spans: Span[] = [];
  const emit = (value: number, span: Span): void => {
    code.push(value);
    spans.push(span);
  };
  const visit = (statement: Statement): void => {
    if (statement.kind === 'action') return emit(FIRST_ACTION - ACTIONS.indexOf(statement.action), statement.span);
    const start = code.length;
    emit(FIRST_TEST - TESTS.indexOf(statement.test), statement.opener);
    emit(0, statement.opener);
    statement.body.forEach(visit);
    if (statement.kind === 'while') emit(start, statement.end ?? statement.opener);
    code[start + 1] = code.length;
  };
  program.body.forEach(visit);
  return { code, spans };
}

/** The instructions by address, rising. */
export function decode(code: Code): Map<number, Instruction> {
  const instructions = new Map<number, Instruction>();
  for (let address = 0; address < code.length; address++) {
    const value = code[address];
    if (value >= 0) instructions.set(address, { kind: 'jump', target: value });
    else if (value > FIRST_TEST) instructions.set(address, { kind: 'action', action: ACTIONS[FIRST_ACTION - value] });
    else instructions.set(address, { kind: 'test', test: TESTS[FIRST_TEST - value], otherwise: code[++address] });
  }
  return instructions;
}

/** The compiled code for people: a heading, a line for each instruction, and one for the address past the end. */
export function listing(code: Code): string[] {
  const width = Math.max('code'.length, `-13 ${code.length}`.length);
  const line = (address: number | string, integers: string, meaning: string): string =>
    `${String(address).padStart('address'.length)}  ${integers.padEnd(width)}  ${meaning}`;
  const lines = Array.from(decode(code), ([address, instruction]) => {
    const integers = code.slice(address, address + (instruction.kind === 'test' ? 2 : 1));
    return line(address, integers.join(' '), meaningOf(instruction));
  });
  return [line('address', 'code', 'meaning'), ...lines, line(code.length, '', 'start again from 0')];
}

function meaningOf(instruction: Instruction): string {
  switch (instruction.kind) {
    case 'action':
      return instruction.action;
    case 'test':
      return `test next-is-${instruction.test}; if false, go to ${instruction.otherwise}`;
    case 'jump':
      return `go to ${instruction.target}`;
  }
}
