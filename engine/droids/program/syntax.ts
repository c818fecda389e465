import type { Problem } from '../../common/problem';
import type { Span } from '../../common/text';
import type { Action, Keyword, Test } from './keywords';

export const MAX_DEPTH = 200;
export const MAX_WORDS = 100_000;

export interface Word extends Span {
  /** What the word is or, after an error, most likely meant. Null if there is no telling. */
  readonly keyword: Keyword | null;
}

interface ActionStatement {
  readonly kind: 'action';
  readonly action: Action;
  readonly span: Span;
}

export interface BlockStatement {
  readonly kind: 'if' | 'while';
  readonly test: Test;
  readonly body: readonly Statement[];
  /** From the opening word to the `END`. */
  readonly span: Span;
  readonly opener: Span;
  /** Null if it is missing. */
  readonly end: Span | null;
}

export type Statement = ActionStatement | BlockStatement;

export interface ParsedProgram {
  readonly begin: Span | null;
  readonly body: readonly Statement[];
  readonly end: Span | null;
  readonly words: readonly Word[];
  readonly comments: readonly Span[];
  readonly problems: readonly Problem[];
  /** No problem is an error. */
  readonly isValid: boolean;
}

/** Every statement in the order of the text, each block before those inside it. */
export function allStatements(body: readonly Statement[], found: Statement[] = []): Statement[] {
  for (const statement of body) {
    found.push(statement);
    if (statement.kind !== 'action') allStatements(statement.body, found);
  }
  return found;
}
