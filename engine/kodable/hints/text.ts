import { DIRECTIONS } from '../../common/grid';
import { changeTo, type Fix, isError, type Problem } from '../../common/problem';
import { applyEdits, insert, replace, type Span, textOf } from '../../common/text';
import { t } from '../../common/translation';
import { quoted } from '../../common/words';
import type { GameMap } from '../map/map';
import { COLOURS } from '../map/tiles';
import { parseProgram } from '../program/parse';
import { printInstruction, printInstructions, printProgram } from '../program/print';
import { boxesOf, DEFINITION_MOVES, type Program } from '../program/program';
import type { ParsedProgram } from '../program/syntax';
import { isWin, run } from '../run/run';
import { type Ending, stretchesToChange, withEnding, withLoadMended } from './edit';
import { placeOfEdit, withEdit } from './edit-hint';
import { type Hint, hint, type HintOptions, type HintPlace, nextStep, placeOfHint } from './hint';
import { usefulMoves } from './small-edit';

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

/** Each mend reads the text again, so the whole answer mends only this much text in all. */
const MOST_TEXT_TO_MEND = 1_000_000;

const MOST_TEXT_TO_GUESS = 20 * MOST_TEXT_TO_MEND;

const hasErrorIn = (errors: readonly Problem[], span: Span): boolean =>
  errors.some((error) => error.span.start >= span.start && error.span.start < span.end);

/** Gives a hint that changes the text as little as it can. A slip is mended before anything is taken away. */
export function hintText(map: GameMap, text: string, options: HintOptions = {}): TextHint {
  const parsed = parseProgram(text);
  const mend = mendToWin(map, text, parsed, options) ?? mendFirstSlip(text, parsed);
  if (!mend) return hintUpToError(map, text, parsed, options);

  let mended = mend.text;
  for (let read = 0; read < MOST_TEXT_TO_MEND; read += mended.length + 1) {
    const next = mendFirstSlip(mended, parseProgram(mended));
    if (!next) break;
    mended = next.text;
  }
  const rest = hintUpToError(map, mended, parseProgram(mended), options);
  if (rest.kind === 'unsolvable') return { ...rest, text };
  const isLastStep = rest.kind === 'won' && mended === mend.text;
  const whole = rest.answer ?? rest;
  const program = parseProgram(whole.text);
  const isAnswer = !isLastStep && program.isValid && isWin(run(map, program).outcome);
  return {
    kind: 'step',
    message: isLastStep ? `${mend.message} ${t('That wins!')}` : mend.message,
    text: mend.text,
    place: { message: mend.error.message, span: mend.error.span },
    answer: isAnswer ? { message: describeAnswer(program), text: whole.text } : null,
  };
}

/** The kept part ends before the first error. */
function hintUpToError(map: GameMap, text: string, parsed: ParsedProgram, options: HintOptions): TextHint {
  const errors = parsed.problems.filter(isError);
  const sound = soundPart(parsed, errors);
  const advice = (parsed.isValid ? hint : nextStep)(map, sound, options);
  if (advice.kind === 'edit') {
    const { edit, message } = advice;
    return {
      kind: 'step',
      message,
      text: withEdit(text, parsed, edit),
      place: placeOfEdit(map, parsed, edit),
      answer: null,
    };
  }
  const unchanged = { kind: advice.kind, message: advice.message, text, place: null, answer: null };
  if (advice.kind !== 'step' && (advice.kind !== 'won' || errors.length === 0)) return unchanged;

  const atError = errors.length > 0 ? { message: errors[0].message, span: errors[0].span } : null;
  if (parsed.load && hasErrorIn(errors, parsed.load.span)) {
    const message = t('The line that names the map starts with load, and comes first.');
    return { kind: 'step', message, text: withLoadMended(text, parsed.load), place: atError, answer: null };
  }

  const kept = advice.kind === 'step' ? advice.kept : sound.instructions.length;
  const textFor = (program: Program): string => withEnding(text, parsed, endingOf(sound, kept, program));
  const clearing = describeClearing(text, parsed, sound);
  if (advice.kind !== 'step') {
    return {
      kind: 'step',
      message: `${clearing}${t('That wins!')}`,
      text: textFor(sound),
      place: atError,
      answer: null,
    };
  }
  const whole = advice.completion.program;
  const isLastStep = whole.instructions.length === advice.program.instructions.length;
  return {
    kind: 'step',
    message: clearing + advice.message,
    text: textFor(advice.program),
    place: atError ?? placeOfHint(map, parsed, advice),
    answer: isLastStep ? null : { message: describeAnswer(whole), text: textFor(whole) },
  };
}

/** The instructions before the first error, and the definition if nothing is wrong with it. */
function soundPart({ instructions, definition, definitionSpan }: ParsedProgram, errors: readonly Problem[]): Program {
  // Calls are kept, since the hint can supply their definition.
  const end = errors.find(({ code }) => code !== 'missing-definition')?.span.start ?? Infinity;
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
  if (!words) return '';
  return `${t('Take away {text}, which has a mistake in it.', { text: quoted(words.replace(/\s+/g, ' '), 40) })} `;
}

function describeAnswer(program: Program): string {
  const printed = printProgram(program);
  const instructions =
    printed.length > LONGEST_ANSWER_SHOWN
      ? `${printed.slice(0, printed.lastIndexOf(' ', LONGEST_ANSWER_SHOWN))} …`
      : printed;
  return t('This wins in {boxes, plural, one {# box} other {# boxes}}: {instructions}', {
    boxes: boxesOf(program),
    instructions,
  });
}

/** Their first fix keeps every move. */
const SLIPS = [
  'unknown-word',
  'unexpected-text',
  'missing-brace',
  'missing-comma',
  'wrong-order',
  'misplaced-definition',
  'colour-codes',
];

/** These are slips only when there is nothing to choose between. */
const CHOICES = ['unknown-colour', 'loop-count'];

interface Mend {
  readonly error: Problem;
  readonly message: string;
  readonly text: string;
}

/** Mends the first error, if its meaning is clear. The `load` line is left to `withLoadMended`. */
function mendFirstSlip(text: string, { problems, load }: ParsedProgram): Mend | null {
  const error = problems.find(isError);
  const fixes = error?.fixes ?? [];
  if (!error || fixes.length === 0 || error.span.start === load?.span.start) return null;
  if (!SLIPS.includes(error.code) && !(CHOICES.includes(error.code) && fixes.length === 1)) return null;
  return mendOf(text, error, fixes[0]);
}

function mendOf(text: string, error: Problem, { title, edits }: Fix): Mend {
  const message = t('There is a slip at {text}. {fix}.', {
    text: quoted(textOf(text, error.span).replace(/\s+/g, ' '), 40),
    fix: title,
  });
  return { error, message, text: applyEdits(text, edits) };
}

const WORDS = [...DIRECTIONS, ...COLOURS, ...'012345', 'Function'];

/** A `Cond` or a loop, with all its braces. */
const BRACED = /^\w+\s*\{[^{}]*\}\s*\{(?:[^{}]|\{[^{}]*\})*\}/;
const LONGEST_BRACED = 200;

/** Where a move may have been left out of braces, and how it is written there. */
const GAPS: readonly (readonly [RegExp, (move: string) => string])[] = [
  [/(?<=[{,])(?=\s*[},])/g, (move) => move],
  [/(?=\s*\}$)/g, (move) => `,${move}`],
  [/(?<=^\w+\s*\{[^{}]*\}\s*\{)/g, (move) => `${move},`],
];

/** Every way to put right one word that can't be read, or is missing. */
function guessesAt(map: GameMap, text: string, { span, fixes = [] }: Problem): readonly Fix[] {
  const moves = usefulMoves(map).map(printInstruction);
  if (/^(?:[\p{L}\p{N}]+|\?+)$/u.test(textOf(text, span)) && !/^\s*\{/.test(text.slice(span.end, span.end + 9)))
    return [...new Set([...WORDS, ...moves])].map((word) => ({ title: changeTo(word), edits: [replace(span, word)] }));
  const braced = BRACED.exec(text.slice(span.start, span.start + LONGEST_BRACED))?.[0] ?? '';
  const fillings = GAPS.flatMap(([gap, written]) =>
    [...braced.matchAll(gap)].flatMap(({ index }) => moves.map((move) => ({ index, words: written(move) }))),
  );
  return [
    ...(braced ? fixes : []),
    ...fillings.map(({ index, words }) => ({
      title: changeTo((braced.slice(0, index) + words + braced.slice(index)).replace(/(?:\/\/|#).*|\s/g, '')),
      edits: [insert(span.start + index, words)],
    })),
  ];
}

/** Where one word is wrong or missing and several might be meant, the map decides: the one that wins. */
function mendToWin(map: GameMap, text: string, parsed: ParsedProgram, { budget }: HintOptions): Mend | null {
  const errors = parsed.problems.filter(isError);
  const [error] = errors;
  if (errors.length !== 1 || error.code === 'missing-definition') return null;
  const wins = (mend: Mend): boolean => {
    const program = parseProgram(mend.text);
    return program.isValid && run(map, program).outcome === 'won';
  };
  const own = mendFirstSlip(text, parsed);
  if (own && wins(own)) return own;
  for (const fix of guessesAt(map, text, error).slice(0, MOST_TEXT_TO_GUESS / text.length)) {
    if (budget?.isOutOfTime()) break;
    const mend = mendOf(text, error, fix);
    if (wins(mend)) return mend;
  }
  return null;
}
