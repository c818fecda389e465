import type { Budget } from '../common/budget';
import { isError, type Problem } from '../common/problem';
import { type Span, textOf } from '../common/text';
import { quoted } from '../common/words';
import { type Hint, hint, type HintStep } from './hint';
import { type Ending, stretchesToChange, withEnding, withLoadMended } from './hint-edit';
import { type HintPlace, placeOfHint } from './hint-place';
import type { GameMap } from './map/map';
import { parseProgram } from './program/parse';
import { printInstructions, printProgram } from './program/print';
import { DEFINITION_MOVES, type Program } from './program/program';
import type { ParsedProgram } from './program/syntax';
import { boxesText } from './run/explain';

/** A hint for a program as it is written. Plain data, so that it can cross from a worker. */
export interface TextHint {
  readonly kind: Hint['kind'];
  readonly message: string;
  /** The whole text with the hint applied. Only a step changes it. */
  readonly text: string;
  /** Null unless it is a step. */
  readonly place: HintPlace | null;
  /** The whole text with a whole winning program, if that is more than the step. */
  readonly answer: { readonly message: string; readonly text: string } | null;
}

const LONGEST_ANSWER_SHOWN = 400;

const hasErrorIn = (errors: readonly Problem[], span: Span): boolean =>
  errors.some((error) => error.span.start >= span.start && error.span.start < span.end);

/** Gives a hint that changes the text as little as it can. The kept part ends before the first error. */
export function hintText(map: GameMap, text: string, options: { readonly budget?: Budget } = {}): TextHint {
  const parsed = parseProgram(text);
  const errors = parsed.problems.filter(isError);
  const sound = soundPart(parsed, errors);
  const advice = hint(map, sound, options);
  const unchanged = { kind: advice.kind, message: advice.message, text, place: null, answer: null };
  if (advice.kind !== 'step' && (advice.kind !== 'won' || errors.length === 0)) return unchanged;

  const atError = errors.length > 0 ? { message: errors[0].message, span: errors[0].span } : null;
  if (parsed.load && hasErrorIn(errors, parsed.load.span)) {
    const message = 'The line that names the map starts with load, and comes first.';
    return { kind: 'step', message, text: withLoadMended(text, parsed.load), place: atError, answer: null };
  }

  const kept = advice.kind === 'step' ? advice.kept : sound.instructions.length;
  const textFor = (program: Program): string => withEnding(text, parsed, endingOf(sound, kept, program));
  const clearing = describeClearing(text, parsed, sound);
  if (advice.kind !== 'step') {
    return { kind: 'step', message: `${clearing}That wins!`, text: textFor(sound), place: atError, answer: null };
  }
  const whole = advice.completion.program;
  const isLastStep = whole.instructions.length === advice.program.instructions.length;
  return {
    kind: 'step',
    message: clearing + advice.message,
    text: textFor(advice.program),
    place: atError ?? placeOfHint(map, parsed, advice),
    answer: isLastStep ? null : { message: describeAnswer(advice), text: textFor(whole) },
  };
}

/** The instructions before the first error, and the definition if nothing is wrong with it. */
function soundPart({ instructions, definition, definitionSpan }: ParsedProgram, errors: readonly Problem[]): Program {
  const end = errors[0]?.span.start ?? Infinity;
  const isSound = definition?.length === DEFINITION_MOVES && definitionSpan && !hasErrorIn(errors, definitionSpan);
  return { instructions: instructions.filter(({ span }) => span.end <= end), definition: isSound ? definition : null };
}

const endingOf = (before: Program, kept: number, { instructions, definition }: Program): Ending => ({
  kept,
  added: instructions.slice(kept),
  definition:
    definition && printInstructions(definition) === printInstructions(before.definition ?? [])
      ? 'as-written'
      : definition,
});

/** Says what goes because it can't be read, with a space after it; or nothing. */
function describeClearing(text: string, parsed: ParsedProgram, sound: Program): string {
  if (parsed.isValid) return '';
  const stretches = stretchesToChange(text, parsed, endingOf(sound, sound.instructions.length, sound));
  const words = stretches.map((stretch) => textOf(text, stretch)).join(' ');
  return `Take away ${quoted(words.replace(/\s+/g, ' '), 40)}, which has a mistake in it. `;
}

function describeAnswer({ completion: { program, boxes } }: HintStep): string {
  const printed = printProgram(program);
  const shown =
    printed.length > LONGEST_ANSWER_SHOWN
      ? `${printed.slice(0, printed.lastIndexOf(' ', LONGEST_ANSWER_SHOWN))} …`
      : printed;
  return `This wins in ${boxesText(boxes)}: ${shown}`;
}
