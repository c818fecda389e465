import type { Cell } from '../../common/grid';
import type { Span } from '../../common/text';
import { counted, ordinal } from '../../common/words';
import type { GameMap } from '../map/map';
import { printDefinition, printInstruction, printInstructions } from '../program/print';
import { type Instruction, type Program } from '../program/program';
import { moveAt, type ParsedProgram } from '../program/syntax';
import { boxesText, explainRun } from '../run/explain';
import { isWin, run } from '../run/run';
import { callsFunction } from '../solver/anytime-search';
import type { Answer, SolveOptions, UnsolvableReason } from '../solver/solution';
import { whyUnsolvable } from '../solver/solvability';
import { explainUnsolvable } from '../verdict';
import { type Advice, Completer, prefixOf } from './completion';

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
  readonly message: string;
}

/** Plain data, so that it can cross from a worker. Only a step changes the program. */
export type Hint =
  | HintStep
  | { readonly kind: 'won'; readonly message: string }
  | { readonly kind: 'unsolvable'; readonly reason: UnsolvableReason; readonly message: string }
  | { readonly kind: 'no-answer'; readonly message: string };

export type HintOptions = Pick<SolveOptions, 'budget'>;

const NO_ANSWER: Hint = { kind: 'no-answer', message: 'The search stopped before it found a hint. Give it more time.' };

/** Keeps the longest leading part that can still win, and adds the next instruction of a shortest completion. */
export function hint(map: GameMap, program: Program, options: HintOptions = {}): Hint {
  const { outcome, failure } = run(map, program);
  const undefinedCall = program.definition ? -1 : program.instructions.findIndex(({ kind }) => kind === 'call');
  const isWon = isWin(outcome) && undefinedCall < 0;
  if (isWon && outcome === 'won') return { kind: 'won', message: 'This program already wins. Well done!' };
  const reason = whyUnsolvable(map);
  if (reason) return { kind: 'unsolvable', reason, message: explainUnsolvable(map, reason) };

  const most = Math.min(
    failure?.origin.instruction ?? Infinity,
    undefinedCall < 0 ? program.instructions.length : undefinedCall,
  );
  const advice = new Completer(map, options.budget).advise(program, most);
  if (!advice) return NO_ANSWER;
  const step = stepOf(program, advice);
  if (isWon && step.completion.boxes > (map.boxLimit ?? Infinity)) {
    return { kind: 'won', message: 'This program wins. It is over the box limit, but no hint can get it under.' };
  }
  return step;
}

const MOST_TO_QUOTE = 3;

function stepOf(before: Program, { kept, completion }: Advice): HintStep {
  const { program: whole, boxes, optimal } = completion;
  const instructions = whole.instructions.slice(0, kept + 1);
  const added = instructions.at(kept) ?? null;
  const [was, willBe] = [before, whole].map(({ definition }) => definition && printDefinition(definition));
  // A new definition waits for its first call, so that no hint brings a warning.
  const now = callsFunction(instructions) || was === willBe ? willBe : null;
  const removed = before.instructions.slice(kept);
  const quoted = printInstructions(removed.slice(0, MOST_TO_QUOTE));
  const more = removed.length > MOST_TO_QUOTE && ` and ${counted(removed.length - MOST_TO_QUOTE, 'more instruction')}`;
  const sentences = [
    removed.length > 0 && `Take away ${quoted}${more || ''} ${kept === 0 ? 'and start again' : 'at the end'}.`,
    added && `${kept === 0 ? 'Start with' : 'Next comes'} ${printInstruction(added)}.`,
    now && !was && `The function is "${now}".`,
    now && was && now !== was && `Change "${was}" to "${now}".`,
    !now && was && `Take away "${was}".`,
    instructions.length === whole.instructions.length
      ? 'That wins!'
      : `You can win this way in ${boxesText(boxes)}${optimal ? '' : ', or maybe fewer'}.`,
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
}

/** The program must be free of errors. */
export function placeOfHint(map: GameMap, program: ParsedProgram, { kept, added }: HintStep): HintPlace {
  const trace = run(map, program);
  const { message, tile } = explainRun(map, trace);
  const wrong = program.instructions.at(kept);
  if (!added)
    return {
      message: `${message} Some of the program isn't needed.`,
      span: wrong?.span ?? program.definitionSpan ?? undefined,
    };
  if (!wrong)
    return { message: kept > 0 ? `Good so far! ${message}` : message, span: program.instructions.at(-1)?.span, tile };

  const praise =
    kept === 0 ? '' : kept === 1 ? 'The first instruction is good. ' : `The first ${kept} instructions are good. `;
  if (trace.failure?.origin.instruction === kept) {
    return { message: praise + message, span: moveAt(program, trace.failure.origin).span, tile };
  }
  const upToWrong = prefixOf(program, kept + 1);
  const isDeadEnd = new Completer(map).assess(upToWrong) === null;
  const limit = isDeadEnd || map.boxLimit === null ? '' : ` within ${boxesText(map.boxLimit)}`;
  const name = `the ${ordinal(kept + 1)} instruction, ${printInstruction(wrong)}`;
  return {
    message: `${praise}After ${name}, there is no way to win${limit}.`,
    span: wrong.span,
    tile: run(map, upToWrong).end,
  };
}
