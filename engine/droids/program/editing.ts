import { applyEdits, editsBetween, type TextEdit, textOf } from '../../common/text';
import { addKeyword, type Change, keywordsAt, placeAt, placesOf, removeStatement } from './builder';
import type { Keyword } from './keywords';
import { parseProgram } from './parse';
import type { ParsedProgram } from './syntax';

export const NEW_PROGRAM = 'BEGIN\nEND\n';

/** Takes back an edit, but only on a text that still looks as that edit left it. */
export interface Reversal {
  readonly kind: 'reverse';
  readonly length: number;
  readonly was: string;
  readonly edit: TextEdit;
}

/** What a button asks for. `after` counts words, so it holds even if the file has been formatted meanwhile. */
export type ProgramEdit =
  | { readonly kind: 'add'; readonly after: number; readonly keyword: Keyword }
  | { readonly kind: 'remove'; readonly after: number }
  | Reversal;

const offsetAfter = ({ words }: ParsedProgram, word: number): number => words.at(word)?.end ?? 0;

/** The last word that something can be put after. */
export const lastPlace = (program: ParsedProgram): number => Math.max(0, placesOf(program).length - 1);

/** The keywords that buttons offer after a word. `END` steps out of a block, so it needs one. */
export function offeredAfter(program: ParsedProgram, word: number): Keyword[] {
  if (!program.isValid) return program.problems.some(({ code }) => code === 'empty-program') ? ['BEGIN'] : [];
  const offset = offsetAfter(program, word);
  const isInBlock = Boolean(placeAt(program, offset)?.depth);
  return keywordsAt(program, offset).filter((keyword) => keyword !== 'END' || isInBlock);
}

function changeOf(text: string, edit: ProgramEdit): Change | null {
  if (edit.kind === 'reverse') {
    const fits = text.length === edit.length && textOf(text, edit.edit.span) === edit.was;
    return fits ? { edits: [edit.edit], cursor: edit.edit.span.start } : null;
  }
  const program = parseProgram(text);
  const offset = offsetAfter(program, edit.after);
  if (edit.kind === 'remove') return program.isValid ? removeStatement(text, program, offset) : null;
  return offeredAfter(program, edit.after).includes(edit.keyword)
    ? addKeyword(text, program, offset, edit.keyword)
    : null;
}

export const editProgram = (text: string, edit: ProgramEdit): readonly TextEdit[] => changeOf(text, edit)?.edits ?? [];

/** The text after an edit, and the word to carry on after. Null if the edit is not valid there. */
export function outcomeOf(text: string, edit: ProgramEdit): { text: string; after: number } | null {
  const change = changeOf(text, edit);
  if (!change) return null;
  const edited = applyEdits(text, change.edits);
  const after = parseProgram(edited).words.findLastIndex(({ start }) => start < change.cursor);
  return { text: edited, after: Math.max(0, after) };
}

/** What turns `now` back into `before`, which must differ from it. */
export function reversalOf(now: string, before: string): Reversal {
  const [edit] = editsBetween(now, before);
  return { kind: 'reverse', length: now.length, was: textOf(now, edit.span), edit };
}
