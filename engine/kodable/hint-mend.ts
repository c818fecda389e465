import { isError, type Problem } from '../common/problem';
import { applyEdits, textOf } from '../common/text';
import { quoted } from '../common/words';
import type { ParsedProgram } from './program/syntax';

/** Their first fix keeps every move. */
const SLIPS = [
  'unknown-word',
  'unexpected-text',
  'missing-brace',
  'missing-comma',
  'wrong-order',
  'misplaced-definition',
];

/** These are slips only when there is nothing to choose between. */
const CHOICES = ['unknown-colour', 'loop-count'];

export interface Mend {
  readonly error: Problem;
  readonly message: string;
  readonly text: string;
}

/** Mends the first error, if its meaning is clear. The `load` line is left to `withLoadMended`. */
export function mendFirstSlip(text: string, { problems, load }: ParsedProgram): Mend | null {
  const error = problems.find(isError);
  const fixes = error?.fixes ?? [];
  if (!error || fixes.length === 0 || error.span.start === load?.span.start) return null;
  if (!SLIPS.includes(error.code) && !(CHOICES.includes(error.code) && fixes.length === 1)) return null;
  const message = `There is a slip at ${quoted(textOf(text, error.span).replace(/\s+/g, ' '), 40)}. ${fixes[0].title}.`;
  return { error, message, text: applyEdits(text, fixes[0].edits) };
}
