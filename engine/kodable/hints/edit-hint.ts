import { NO_TIME_LIMIT } from '../../common/budget';
import { applyEdits, replace, replaceWords, type Span, spanOver, type TextEdit, textOf } from '../../common/text';
import { t } from '../../common/translation';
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
const MISTAKES: Readonly<Record<SmallEditKind, (part: string) => string>> = {
  call: (part) => t('The {part} should be something else.', { part }),
  direction: (part) => t('The {part} goes the wrong way.', { part }),
  colour: (part) => t('The {part} waits for the wrong colour.', { part }),
  count: (part) => t('The {part} repeats the wrong number of times.', { part }),
  'to-cond': (part) => t('The ball rolls too far before the {part}.', { part }),
  'to-plain': (part) => t("The {part} waits for a colour when it shouldn't.", { part }),
  add: (part) => t('A move is missing before the {part}.', { part }),
  remove: (part) => t('The {part} is one too many.', { part }),
  swap: (part) => t('The {part} and the next one are in the wrong order.', { part }),
};

function nameOf({ instructions }: Program, { place: { instruction, within, slot }, kind }: SmallEdit): string {
  if (within === 'function')
    return t('{nth, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} move of the function', { nth: slot + 1 });
  if (within === 'top' && kind !== 'count')
    return t('{nth, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} instruction', { nth: instruction + 1 });
  const loops = (end?: number): number => instructions.slice(0, end).filter((it) => it.kind === 'loop').length;
  const loop =
    loops() === 1
      ? t('loop')
      : t('{nth, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} loop', { nth: loops(instruction + 1) });
  return within === 'loop'
    ? t('{nth, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} move of the {loop}', { nth: slot + 1, loop })
    : loop;
}

const isAtEnd = ({ instructions }: Program, { place }: SmallEdit): boolean => place.instruction === instructions.length;

export const describeAddition = (instruction: string, isFirst: boolean): string =>
  isFirst ? t('Start with {instruction}.', { instruction }) : t('Next comes {instruction}.', { instruction });

/** The edit in words, for the program that it was found for. */
export function describeEdit(program: Program, edit: SmallEdit): string {
  const { kind, before, after } = edit;
  const [part, was, now] = [nameOf(program, edit), printInstructions(before), printInstructions(after)];
  if (isAtEnd(program, edit)) return describeAddition(now, program.instructions.length === 0);
  if (kind === 'add') return t('Add {now} before the {part}.', { now, part });
  if (kind === 'remove') return t('Take away the {part}, {was}.', { part, was });
  if (kind === 'swap')
    return t('Swap the {part}, {instruction}, with the next one.', { part, instruction: printInstruction(before[0]) });
  return t('Change the {part} from {was} to {now}.', { part, was, now });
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
      message: span ? t('Good so far! One more move at the end will win.') : t('One move will win.'),
      span,
      tile: end,
    };
  }
  const [first, second] = writtenAt(program, place);
  const word: Span = kind === 'count' && first.kind === 'loop' ? first.countSpan : first.span;
  const index = place.instruction - (to - from);
  const segment = segments.find(({ origin }) => origin.instruction === index && origin.slot === place.slot);
  return {
    message: `${t('Nearly!')} ${MISTAKES[kind](nameOf(program, edit))}`,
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
