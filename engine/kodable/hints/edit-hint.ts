import { NO_TIME_LIMIT } from '../../common/budget';
import { applyEdits, replace, replaceWords, type Span, spanOver, type TextEdit, textOf } from '../../common/text';
import { ordinal } from '../../common/words';
import { editBoxes } from '../building/boxes';
import type { GameMap } from '../map/map';
import { printInstruction, printInstructions } from '../program/print';
import type { Origin, Program } from '../program/program';
import { replaceCode } from '../program/rewrite';
import type { InstructionSyntax, ParsedProgram } from '../program/syntax';
import { run } from '../run/run';
import { findCircles } from './circles';
import { prefixOf } from './completion';
import { withEnding } from './edit';
import type { HintPlace } from './hint';
import type { SmallEdit, SmallEditKind } from './small-edit';

/** What is wrong at a place, without the move that mends it. */
const MISTAKES: Readonly<Record<SmallEditKind, (place: string) => string>> = {
  direction: (place) => `The ${place} goes the wrong way.`,
  colour: (place) => `The ${place} waits for the wrong colour.`,
  count: (place) => `The ${place} repeats the wrong number of times.`,
  'to-cond': (place) => `The ball rolls too far before the ${place}.`,
  'to-plain': (place) => `The ${place} waits for a colour when it shouldn't.`,
  add: (place) => `A move is missing before the ${place}.`,
  remove: (place) => `The ${place} is one too many.`,
  swap: (place) => `The ${place} and the next one are in the wrong order.`,
};

function nameOf({ instructions }: Program, { place: { instruction, within, slot }, kind }: SmallEdit): string {
  if (within === 'function') return `${ordinal(slot + 1)} move of the function`;
  if (within === 'top' && kind !== 'count') return `${ordinal(instruction + 1)} instruction`;
  const loops = (end?: number): number => instructions.slice(0, end).filter((it) => it.kind === 'loop').length;
  const loop = loops() === 1 ? 'loop' : `${ordinal(loops(instruction + 1))} loop`;
  return within === 'loop' ? `${ordinal(slot + 1)} move of the ${loop}` : loop;
}

const isAtEnd = ({ instructions }: Program, { place }: SmallEdit): boolean => place.instruction === instructions.length;

/** The edit in words, for the program that it was found for. */
export function describeEdit(program: Program, edit: SmallEdit): string {
  const { kind, before, after } = edit;
  const [place, was, now] = [nameOf(program, edit), printInstructions(before), printInstructions(after)];
  if (isAtEnd(program, edit)) return `${program.instructions.length > 0 ? 'Next comes' : 'Start with'} ${now}.`;
  if (kind === 'add') return `Add ${now} before the ${place}.`;
  if (kind === 'remove') return `Take away the ${place}, ${was}.`;
  if (kind === 'swap') return `Swap the ${place}, ${printInstruction(before[0])}, with the next one.`;
  return `Change the ${place} from ${was} to ${now}.`;
}

/** What is written at the edit's place, and after it. */
function writtenAt({ instructions, definition }: ParsedProgram, place: Origin): readonly InstructionSyntax[] {
  if (place.within === 'top') return instructions.slice(place.instruction, place.instruction + 2);
  const owner = instructions[place.instruction];
  return (owner.kind === 'loop' ? owner.body : (definition ?? [])).slice(place.slot);
}

export function placeOfEdit(map: GameMap, program: ParsedProgram, edit: SmallEdit): HintPlace {
  const { kind, place } = edit;
  const { from = 0, to = 0 } = findCircles(map, prefixOf(program, place.instruction), NO_TIME_LIMIT) ?? {};
  const instructions = program.instructions.slice(0, place.instruction + 1).toSpliced(from, to - from);
  const { segments, end } = run(map, { instructions, definition: program.definition });
  if (isAtEnd(program, edit)) {
    const span = program.instructions.at(-1)?.span;
    return {
      message: span ? 'Good so far! One more move at the end will win.' : 'One move will win.',
      span,
      tile: end,
    };
  }
  const [first, second] = writtenAt(program, place);
  const word: Span = kind === 'count' && first.kind === 'loop' ? first.countSpan : first.span;
  const index = place.instruction - (to - from);
  const segment = segments.find(({ origin }) => origin.instruction === index && origin.slot === place.slot);
  return {
    message: `Nearly! ${MISTAKES[kind](nameOf(program, edit))}`,
    span: kind === 'swap' ? spanOver(first.span, second.span) : word,
    tile: segment?.from ?? end,
    box: place,
  };
}

/** Makes the edit in a valid program's text, and leaves all the rest as it is written. */
export function withEdit(text: string, program: ParsedProgram, edit: SmallEdit): string {
  if (!isAtEnd(program, edit)) return applyEdits(text, textEditsOf(text, program, edit));
  return withEnding(text, program, { kept: edit.place.instruction, added: edit.after, definition: 'as-written' });
}

function textEditsOf(text: string, program: ParsedProgram, { kind, place, after }: SmallEdit): TextEdit[] {
  const [first, second] = writtenAt(program, place);
  const [changed] = after;
  if (kind === 'add') return editBoxes(text, { kind: 'insert', index: place.instruction, instruction: changed });
  if (kind === 'swap') {
    return [
      replaceWords(text, first.span, textOf(text, second.span)),
      replaceWords(text, second.span, textOf(text, first.span)),
    ];
  }
  if (first.kind === 'loop' && changed.kind === 'loop') return [replace(first.countSpan, String(changed.count))];
  const comma = kind === 'remove' ? (/^\s*[,，、،]/.exec(text.slice(first.span.end))?.[0].length ?? 0) : 0;
  const span = { start: first.span.start, end: first.span.end + comma };
  return [replaceCode(text, span, printInstructions(after))];
}
