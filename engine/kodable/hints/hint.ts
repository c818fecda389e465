import { type Budget, NO_TIME_LIMIT } from '../../common/budget';
import type { Cell } from '../../common/grid';
import type { Span } from '../../common/text';
import { t } from '../../common/translation';
import type { GameMap } from '../map/map';
import { printDefinition, printInstruction, printInstructions } from '../program/print';
import { boxesOf, type Instruction, MAX_INSTRUCTIONS, type Origin, type Program } from '../program/program';
import { moveAt, type ParsedProgram } from '../program/syntax';
import { explainRun } from '../run/explain';
import { isWin, run } from '../run/run';
import { callsFunction } from '../solver/anytime-search';
import type { Answer, SolveOptions, UnsolvableReason } from '../solver/solution';
import { whyUnsolvable } from '../solver/solvability';
import { explainUnsolvable } from '../verdict';
import { findCircles } from './circles';
import { type Advice, Completer, prefixOf } from './completion';
import { describeAddition, describeEdit } from './edit-hint';
import { withAnyDefinition } from './other-definitions';
import { findSmallEdit, type SmallEdit } from './small-edit';

interface HintStep {
  readonly kind: 'step';
  /** How many leading instructions stay. All those after them go. */
  readonly kept: number;
  /** Null if what is kept already wins. */
  readonly added: Instruction | null;
  /** The program with the hint applied. */
  readonly program: Program;
  /** A whole winning program that starts with those instructions; `optimal` if no other completion is shorter. */
  readonly completion: Answer;
  /** Set if the ball only goes round in circles after this many instructions of a very long program. */
  readonly circlesFrom?: number;
  readonly message: string;
}

/** Plain data, so that it can cross from a worker. Only a step changes the program. */
export type Hint =
  | HintStep
  | { readonly kind: 'won'; readonly message: string }
  | { readonly kind: 'unsolvable'; readonly reason: UnsolvableReason; readonly message: string }
  | { readonly kind: 'no-answer'; readonly message: string };

interface EditHint {
  readonly kind: 'edit';
  readonly edit: SmallEdit;
  readonly message: string;
}

export interface HintOptions extends Pick<SolveOptions, 'budget'> {
  /** Replace the definition only to keep more of the program, and never just to save boxes. */
  readonly sparesDefinition?: boolean;
}

/** The one small edit that wins, or else the next step. */
export function hint(map: GameMap, program: Program, options: HintOptions = {}): Hint | EditHint {
  // This comes first, since the search for an edit in so long a program may use up the time.
  const pastCircles = stepPastCircles(map, program, options);
  const edit = lacksDefinition(program) ? null : findSmallEdit(map, program, options.budget);
  if (!edit) return pastCircles ?? searchStep(map, program, options);
  const limit = map.boxLimit ?? Infinity;
  if (boxesOf(edit.program) > limit) {
    // The limit counts only if it can be met.
    const step = pastCircles ?? searchStep(map, program, options);
    if (step.kind !== 'step' || step.completion.boxes <= limit) return step;
  }
  return { kind: 'edit', edit, message: `${describeEdit(program, edit)} ${t('That wins!')}` };
}

const lacksDefinition = ({ instructions, definition }: Program): boolean => !definition && callsFunction(instructions);

/** Keeps the longest leading part that can still win, with any definition, and adds the next instruction of a shortest completion. */
export const nextStep = (map: GameMap, program: Program, options: HintOptions = {}): Hint =>
  stepPastCircles(map, program, options) ?? searchStep(map, program, options);

/** A few hundredths of a second's work, for when reading a huge program has taken all the time. */
const SPARE_POLLS = 300;

function withSpareTime(budget: Budget): Budget {
  let polls = 0;
  return { ...budget, isOutOfTime: () => ++polls > SPARE_POLLS && budget.isOutOfTime() };
}

/** What completes the part before the circles completes the whole, so they need not be run. They go if they are in the way. */
function stepPastCircles(map: GameMap, program: Program, options: HintOptions): Hint | null {
  const budget = withSpareTime(options.budget ?? NO_TIME_LIMIT);
  const circles = findCircles(map, program, budget);
  if (!circles) return null;
  const { from, to } = circles;
  const step = searchStep(map, prefixOf(program, from), { budget, sparesDefinition: true });
  if (step.kind !== 'step') return step;

  const { program: short, boxes, optimal } = step.completion;
  const kept = program.instructions.slice(0, to);
  const own = callsFunction(kept) ? program.definition : null;
  const whole = { instructions: [...kept, ...short.instructions.slice(from)], definition: short.definition ?? own };
  const limit = map.boxLimit !== null && boxes <= map.boxLimit ? map.boxLimit : Infinity;
  const canStay =
    step.kept >= from &&
    (!own || printInstructions(own) === printInstructions(whole.definition ?? [])) &&
    whole.instructions.length <= MAX_INSTRUCTIONS &&
    boxesOf(whole) <= limit;
  const advice = canStay ? { kept: to, completion: { program: whole, boxes: boxesOf(whole), optimal } } : step;
  return { ...stepOf(program, advice), circlesFrom: from };
}

function searchStep(map: GameMap, program: Program, options: HintOptions): Hint {
  const { budget = NO_TIME_LIMIT, sparesDefinition } = options;
  const { outcome, failure } = run(map, program);
  const undefinedCall = program.definition ? -1 : program.instructions.findIndex(({ kind }) => kind === 'call');
  const isWon = isWin(outcome) && undefinedCall < 0;
  if (isWon && outcome === 'won') return { kind: 'won', message: t('This program already wins. Well done!') };
  const reason = whyUnsolvable(map);
  if (reason) return { kind: 'unsolvable', reason, message: explainUnsolvable(map, reason) };

  const most = Math.min(
    failure?.origin.instruction ?? Infinity,
    undefinedCall < 0 ? program.instructions.length : undefinedCall,
  );
  const completer = new Completer(map, budget);
  const advice = completer.advise(program, most);
  if (!advice)
    return { kind: 'no-answer', message: t('The search stopped before it found a hint. Give it more time.') };
  if (isWon && advice.completion.boxes > (map.boxLimit ?? Infinity)) {
    return { kind: 'won', message: t('This program wins. It is over the box limit, but no hint can get it under.') };
  }
  const isSpared = (kept: number): boolean => !!sparesDefinition && kept === advice.kept;
  if (isSpared(program.instructions.length)) return stepOf(program, advice);
  const other = withAnyDefinition(map, program, advice, completer, budget);
  return stepOf(program, isSpared(other.kept) ? advice : other);
}

const MOST_TO_QUOTE = 3;

function describeRemoval(removed: readonly Instruction[], isAll: boolean): string {
  const [first, more] = [printInstructions(removed.slice(0, MOST_TO_QUOTE)), removed.length - MOST_TO_QUOTE];
  const instructions =
    more > 0
      ? t('{first} and {more, plural, one {# more instruction} other {# more instructions}}', { first, more })
      : first;
  return isAll
    ? t('Take away {instructions}.', { instructions })
    : t('Take away {instructions} at the end.', { instructions });
}

function stepOf(before: Program, advice: Advice): HintStep {
  const { program: whole, boxes, optimal } = advice.completion;
  // A search that was cut short may keep too little, and no step takes away what it then puts back.
  const isShared = (a?: Instruction, b?: Instruction): boolean =>
    !!a && !!b && printInstruction(a) === printInstruction(b);
  let { kept } = advice;
  while (isShared(before.instructions.at(kept), whole.instructions.at(kept))) kept++;
  const instructions = whole.instructions.slice(0, kept + 1);
  const added = instructions.at(kept) ?? null;
  const [was, willBe] = [before, whole].map(({ definition }) => definition && printDefinition(definition));
  // A new definition waits for its first call, so that no hint brings a warning.
  const now = callsFunction(instructions) || was === willBe ? willBe : null;
  const removed = before.instructions.slice(kept);
  const isRedefined = callsFunction(before.instructions.slice(0, kept));
  const aboutDefinition = [
    now && !was && t('Give the function its moves: "{now}".', { now }),
    now && was && now !== was && t('Change "{was}" to "{now}".', { was, now }),
    !now && was && t('Take away "{was}".', { was }),
  ];
  const sentences = [
    ...(isRedefined ? aboutDefinition : []),
    removed.length > 0 && describeRemoval(removed, kept === 0),
    added &&
      (kept === 0 && removed.length > 0
        ? t('Start again with {instruction}.', { instruction: printInstruction(added) })
        : describeAddition(printInstruction(added), kept === 0)),
    ...(isRedefined ? [] : aboutDefinition),
    instructions.length === whole.instructions.length
      ? t('That wins!')
      : optimal
        ? t('You can win this way in {boxes, plural, one {# box} other {# boxes}}.', { boxes })
        : t('You can win this way in {boxes, plural, one {# box} other {# boxes}}, or maybe fewer.', { boxes }),
  ];
  const program = { instructions, definition: now ? whole.definition : null };
  return {
    kind: 'step',
    kept,
    added,
    program,
    completion: { program: whole, boxes, optimal },
    message: sentences.filter(Boolean).join(' '),
  };
}

/** The gentlest hint: where a program goes wrong, with no word of what to write there. */
export interface HintPlace {
  readonly message: string;
  readonly span?: Span;
  readonly tile?: Cell;
  /** The box to point at. */
  readonly box?: Origin;
}

/** The program must be free of errors. */
export function placeOfHint(map: GameMap, program: ParsedProgram, step: HintStep): HintPlace {
  const { kept, added, circlesFrom } = step;
  const [was, now] = [program, step.program].map(({ definition }) => printInstructions(definition ?? []));
  if (was !== now && callsFunction(program.instructions.slice(0, kept))) {
    const message = t('Look at the function first. Other moves after "with" will work better.');
    return { message, span: program.definitionSpan ?? undefined };
  }
  const wrong = program.instructions.at(kept);
  if (circlesFrom !== undefined && kept >= circlesFrom) {
    const message = t(
      'From the {nth, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} instruction on, the ball only goes round in circles.',
      { nth: circlesFrom + 1 },
    );
    return { message, span: program.instructions[circlesFrom].span };
  }
  const trace = run(map, circlesFrom === undefined ? program : prefixOf(program, circlesFrom));
  // A step that only adds has found room, or a limit that nobody can meet.
  const { message, tile } = explainRun(added && !wrong ? { ...map, boxLimit: null } : map, trace);
  if (!added)
    return {
      message: t("Part of the program isn't needed. It wins without that part."),
      span: wrong?.span ?? program.definitionSpan ?? undefined,
    };
  if (!wrong)
    return {
      message: kept > 0 ? `${t('Good so far!')} ${message}` : message,
      span: program.instructions.at(-1)?.span,
      tile,
    };

  const withPraise = (words: string): string =>
    kept === 0
      ? words
      : `${t('{kept, plural, one {The first instruction is} other {The first # instructions are}} good.', { kept })} ${words}`;
  if (trace.failure?.origin.instruction === kept) {
    return { message: withPraise(message), span: moveAt(program, trace.failure.origin).span, tile };
  }
  const upToWrong = prefixOf(program, kept + 1);
  const isDeadEnd = new Completer(map).assess(upToWrong) === null;
  const verdict =
    isDeadEnd || map.boxLimit === null
      ? t(
          'After the {nth, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} instruction, {instruction}, there is no way to win.',
          { nth: kept + 1, instruction: printInstruction(wrong) },
        )
      : t(
          'After the {nth, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} instruction, {instruction}, there is no way to win within {boxes, plural, one {# box} other {# boxes}}.',
          { nth: kept + 1, instruction: printInstruction(wrong), boxes: map.boxLimit },
        );
  return {
    message: withPraise(verdict),
    span: wrong.span,
    tile: run(map, upToWrong).end,
  };
}
