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
import { tokenReader } from '../program/lexer';
import { parseProgram } from '../program/parse';
import { printInstruction } from '../program/print';
import {
  DEFINITION_MOVES,
  EMPTY_SLOT,
  type Instruction,
  type Loop,
  MAX_LOOP_COUNT,
  type Move,
} from '../program/program';
import { appendLine, replaceCode } from '../program/rewrite';
import type { MoveSyntax, ParsedProgram } from '../program/syntax';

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
  /** Null empties the slot. */
  | ({ readonly kind: 'fill'; readonly move: Move | null } & Slot)
  | { readonly kind: 'remove-definition' }
  | { readonly kind: 'several'; readonly edits: readonly BoxEdit[] };

/** A loop whose slots are still to be filled. */
export const NEW_LOOP: Loop = { kind: 'loop', count: 2, body: [] };

/** A program that is being built. Each empty slot holds a stand-in, so it must not be run while it has one. */
export interface BoxProgram extends ParsedProgram {
  readonly emptySlots: readonly Slot[];
}

/** As long as an empty slot's mark, so that every span holds for the real text. */
const STAND_IN = 'Up';

/** Like `parseProgram`, but an empty slot is no error. */
export function parseBoxes(text: string): BoxProgram {
  const marks: TextEdit[] = [];
  const next = tokenReader(text.includes(EMPTY_SLOT) ? text : '');
  for (let token = next(); token.kind !== 'end'; token = next()) {
    if (token.text === EMPTY_SLOT) marks.push(replace(token, STAND_IN));
  }
  const program = parseProgram(applyEdits(text, marks));
  if (marks.length === 0) return { ...program, emptySlots: [] };
  const emptyIn = (moves: readonly MoveSyntax[], owner: Slot['owner']): Slot[] =>
    moves.flatMap(({ span }, slot) => (textOf(text, span) === EMPTY_SLOT ? [{ owner, slot }] : []));
  const emptySlots = [
    ...program.instructions.flatMap((it, index) => (it.kind === 'loop' ? emptyIn(it.body, index) : [])),
    ...emptyIn(program.definition ?? [], 'definition'),
  ];
  return emptySlots.length === marks.length ? { ...program, emptySlots } : { ...parseProgram(text), emptySlots: [] };
}

/** The text edits for a change. None if the program has errors, or the change no longer applies. */
export function editBoxes(text: string, edit: BoxEdit): TextEdit[] {
  if (edit.kind === 'several') {
    return editsBetween(
      text,
      edit.edits.reduce((now, part) => applyEdits(now, editBoxes(now, part)), text),
    );
  }
  const program = parseBoxes(text);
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
    return old ? [replaceCode(text, old.span, edit.move ? printInstruction(edit.move) : EMPTY_SLOT)] : [];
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
  const placed = placeWord(without, parseBoxes(without), edit.to, textOf(text, instruction.span));
  return editsBetween(text, applyEdits(without, [placed]));
}

function insertInstruction(text: string, program: ParsedProgram, index: number, instruction: Instruction): TextEdit[] {
  const isEmptyLoop = instruction.kind === 'loop' && instruction.body.length === 0;
  const word = isEmptyLoop ? `Loop{${instruction.count}}{${EMPTY_SLOT},${EMPTY_SLOT}}` : printInstruction(instruction);
  const placed = placeWord(text, program, index, word);
  if (instruction.kind !== 'call' || program.definition) return [placed];
  const called = applyEdits(text, [placed]);
  const definition = insert(
    called.trimEnd().length,
    `${lineEndingOf(text)}with${` ${EMPTY_SLOT}`.repeat(DEFINITION_MOVES)}`,
  );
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
