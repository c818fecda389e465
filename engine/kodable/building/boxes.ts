import {
  applyEdits,
  editsBetween,
  insert,
  lineEndingOf,
  remove,
  replace,
  type TextEdit,
  textOf,
} from '../../common/text';
import { parseProgram } from '../program/parse';
import { printDefinition, printInstruction } from '../program/print';
import { type Instruction, MAX_LOOP_COUNT, type Move, move } from '../program/program';
import { appendLine, replaceCode } from '../program/rewrite';
import type { ParsedProgram } from '../program/syntax';

/** One move inside a loop, named by the loop's index, or inside the definition. */
export interface Slot {
  readonly owner: number | 'definition';
  readonly slot: number;
}

/** A change to a program's row of boxes. Indexes count top-level instructions. */
export type BoxEdit =
  | { readonly kind: 'insert'; readonly index: number; readonly instruction: Instruction }
  | { readonly kind: 'remove'; readonly index: number }
  /** `to` is the index that the instruction ends up with. */
  | { readonly kind: 'reorder'; readonly index: number; readonly to: number }
  | { readonly kind: 'count'; readonly index: number; readonly count: number }
  | ({ readonly kind: 'fill'; readonly move: Move } & Slot)
  | { readonly kind: 'remove-definition' };

/** The text must stay a valid program, so a new function starts with moves, for the user to replace. */
const FIRST_DEFINITION = [move('Right'), move('Down'), move('Right')];

/** The text edits for a change. None if the program has errors, or the change no longer applies. */
export function editBoxes(text: string, edit: BoxEdit): TextEdit[] {
  const program = parseProgram(text);
  if (!program.isValid) return [];
  if (edit.kind === 'insert') return insertInstruction(text, program, edit.index, edit.instruction);
  if (edit.kind === 'remove-definition') {
    const isCalled = program.instructions.some(({ kind }) => kind === 'call');
    return program.definitionSpan && !isCalled ? [replaceCode(text, program.definitionSpan, '')] : [];
  }
  if (edit.kind === 'fill') {
    const owner = edit.owner === 'definition' ? undefined : program.instructions.at(edit.owner);
    const moves = edit.owner === 'definition' ? program.definition : owner?.kind === 'loop' ? owner.body : null;
    const old = moves?.at(edit.slot);
    return old ? [replaceCode(text, old.span, printInstruction(edit.move))] : [];
  }

  const instruction = program.instructions.at(edit.index);
  if (!instruction) return [];
  if (edit.kind === 'count') {
    const isAllowed = instruction.kind === 'loop' && edit.count >= 0 && edit.count <= MAX_LOOP_COUNT;
    return isAllowed ? [replace(instruction.countSpan, String(edit.count))] : [];
  }
  if (edit.kind === 'remove') return [replaceCode(text, instruction.span, '')];
  if (edit.to === edit.index) return [];
  const without = applyEdits(text, [remove(text, instruction.span)]);
  const placed = placeWord(without, parseProgram(without), edit.to, textOf(text, instruction.span));
  return editsBetween(text, applyEdits(without, [placed]));
}

function insertInstruction(text: string, program: ParsedProgram, index: number, instruction: Instruction): TextEdit[] {
  const placed = placeWord(text, program, index, printInstruction(instruction));
  if (instruction.kind !== 'call' || program.definition) return [placed];
  const called = applyEdits(text, [placed]);
  const definition = insert(called.trimEnd().length, lineEndingOf(text) + printDefinition(FIRST_DEFINITION));
  return editsBetween(text, applyEdits(called, [definition]));
}

function placeWord(
  text: string,
  { instructions, definitionSpan }: ParsedProgram,
  index: number,
  word: string,
): TextEdit {
  const previous = index > 0 ? instructions.at(Math.min(index, instructions.length) - 1) : undefined;
  if (previous) {
    const isFollowedTightly = /\p{L}/u.test(text.charAt(previous.span.end));
    return insert(previous.span.end, ` ${word}${isFollowedTightly ? ' ' : ''}`);
  }
  if (instructions.length > 0) return insert(instructions[0].span.start, `${word} `);
  return definitionSpan ? insert(definitionSpan.start, word + lineEndingOf(text)) : appendLine(text, word);
}
