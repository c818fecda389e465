import type { Fix } from '../../common/problem';
import { overlaps, type Span, type TextEdit } from '../../common/text';
import { t } from '../../common/translation';
import {
  boxesOf,
  CALL,
  DEFINITION_MOVES,
  type Instruction,
  loop,
  LOOP_MOVES,
  MAX_LOOP_COUNT,
  type Move,
  sameMove,
  unroll,
} from '../program/program';
import type { ParsedProgram } from '../program/syntax';
import { boxesText } from '../run/explain';
import { Splicer } from './splice';

export interface Refactoring extends Fix {
  readonly kind: 'rewrite' | 'extract' | 'inline';
}

/** Instructions from `first` up to, but without, `end`. */
interface Stretch {
  readonly first: number;
  readonly end: number;
}

interface Change {
  readonly name: string;
  readonly kind: Refactoring['kind'];
  readonly swaps: readonly (Stretch & { readonly others: readonly Instruction[] })[];
  readonly definition: readonly Move[] | null;
}

const MOST_LOOP_MOVES = MAX_LOOP_COUNT * LOOP_MOVES;

/** In a long selection, only the beginning is searched. */
const MOST_BEGINNINGS = 30;

/** `12 → 10 boxes`. */
export const boxChange = (before: number, after: number): string =>
  before === after
    ? t('still {boxes, plural, one {# box} other {# boxes}}', { boxes: after })
    : `${before} → ${boxesText(after)}`;

/** The changes on offer at a cursor or a selection. Each keeps the unrolled list of moves. */
export function refactorings(text: string, program: ParsedProgram, span: Span): Refactoring[] {
  if (!program.isValid) return [];
  const chosen = chosenStretch(program, span);
  const isOnDefinition = program.definitionSpan !== null && overlaps(program.definitionSpan, span);
  const changes = [
    chosen && fold(program, chosen),
    chosen && unrollLoop(program, chosen),
    chosen && extract(program, chosen),
    ...inline(program, chosen, isOnDefinition),
  ];
  const splicer = new Splicer(text, program);
  const before = boxesOf(program);
  return changes
    .filter((change) => change !== null)
    .map((change) => ({
      title: `${change.name} (${boxChange(before, boxesAfter(program, change))})`,
      kind: change.kind,
      edits: editsOf(splicer, change),
    }));
}

const boxesIn = (instructions: readonly Instruction[]): number => boxesOf({ instructions, definition: null });

const boxesAfter = ({ instructions }: ParsedProgram, { swaps, definition }: Change): number =>
  swaps.reduce(
    (sum, { first, end, others }) => sum + boxesIn(others) - boxesIn(instructions.slice(first, end)),
    boxesOf({ instructions, definition }),
  );

const editsOf = (splicer: Splicer, { swaps, definition }: Change): TextEdit[] => [
  ...swaps.map(({ first, end, others }) => splicer.instructions(first, end, others)),
  ...splicer.definition(definition),
];

function chosenStretch({ instructions }: ParsedProgram, span: Span): Stretch | null {
  const isCursor = span.start === span.end;
  const isChosen = ({ span: own }: { span: Span }): boolean =>
    isCursor ? overlaps(own, span) : own.start < span.end && span.start < own.end;
  const last = instructions.findLastIndex(isChosen);
  return last < 0 ? null : { first: isCursor ? last : instructions.findIndex(isChosen), end: last + 1 };
}

/** The stretches of one length inside a selection of several instructions, or else around a single one. */
function stretchesAt({ instructions }: ParsedProgram, chosen: Stretch, length: number): Stretch[] {
  const isSingle = chosen.end - chosen.first === 1;
  const from = isSingle ? Math.max(0, chosen.first - length + 1) : chosen.first;
  const to = isSingle ? Math.min(chosen.first, instructions.length - length) : chosen.end - length;
  const count = Math.max(0, Math.min(to - from + 1, MOST_BEGINNINGS));
  return Array.from({ length: count }, (_, index) => ({ first: from + index, end: from + index + length }));
}

const movesOf = (instructions: readonly Instruction[]): Move[] =>
  Array.from(unroll({ instructions, definition: null }), ({ move }) => move);

/** A loop beside the moves joins in. */
function fold(program: ParsedProgram, chosen: Stretch): Change | null {
  let best: Change | null = null;
  let mostBoxes = 0;
  for (let length = 2; length <= MOST_LOOP_MOVES; length++) {
    for (const stretch of stretchesAt(program, chosen, length)) {
      const instructions = program.instructions.slice(stretch.first, stretch.end);
      const moves = movesOf(instructions);
      const count = moves.length / LOOP_MOVES;
      const repeats = Number.isInteger(count) && moves.every((move, at) => sameMove(move, moves[at % LOOP_MOVES]));
      if (!repeats || count < 2 || count > MAX_LOOP_COUNT || boxesIn(instructions) <= mostBoxes) continue;
      if (instructions.some(({ kind }) => kind === 'call')) continue;
      mostBoxes = boxesIn(instructions);
      const swaps = [{ ...stretch, others: [loop(count, moves[0], moves[1])] }];
      best = { name: t('Fold into a loop'), kind: 'rewrite', swaps, definition: program.definition };
    }
  }
  return best;
}

function unrollLoop({ instructions, definition }: ParsedProgram, chosen: Stretch): Change | null {
  const instruction = instructions[chosen.first];
  if (instruction.kind !== 'loop' || chosen.end - chosen.first > 1) return null;
  return {
    name: t('Unroll the loop'),
    kind: 'inline',
    swaps: [{ ...chosen, others: movesOf([instruction]) }],
    definition,
  };
}

/** Every place with the same three moves becomes a call. If there is a definition, they must be its moves. */
function extract(program: ParsedProgram, chosen: Stretch): Change | null {
  const { instructions, definition } = program;
  let best: Change | null = null;
  for (const stretch of stretchesAt(program, chosen, DEFINITION_MOVES)) {
    const moves = definition ?? instructions.slice(stretch.first, stretch.end).filter((node) => node.kind === 'move');
    const standsAt = (first: number): boolean =>
      moves.every((move, slot) => {
        const node = instructions.at(first + slot);
        return node?.kind === 'move' && sameMove(node, move);
      });
    if (moves.length < DEFINITION_MOVES || !standsAt(stretch.first)) continue;
    const swaps = [];
    for (let first = 0; first < instructions.length; first++) {
      const end = first + DEFINITION_MOVES;
      if ((first < stretch.first && end > stretch.first) || !standsAt(first)) continue;
      swaps.push({ first, end, others: [CALL] });
      first = end - 1;
    }
    const isBetter = swaps.length > (best?.swaps.length ?? 0);
    if (!isBetter && !(swaps.length === best?.swaps.length && stretch.first === chosen.first)) continue;
    const name = definition
      ? t('Call the function in {places, plural, one {# place} other {# places}}', { places: swaps.length })
      : t('Extract the function in {places, plural, one {# place} other {# places}}', { places: swaps.length });
    best = { name, kind: 'extract', swaps, definition: moves };
  }
  return best;
}

function inline(
  { instructions, definition }: ParsedProgram,
  chosen: Stretch | null,
  isOnDefinition: boolean,
): Change[] {
  const isOnCall = chosen !== null && instructions[chosen.first].kind === 'call';
  if (!definition || !(isOnCall || isOnDefinition)) return [];
  const swaps = instructions.flatMap(({ kind }, first) =>
    kind === 'call' ? [{ first, end: first + 1, others: definition }] : [],
  );
  if (swaps.length === 0) return [];
  const all: Change = { name: t('Inline the function'), kind: 'inline', swaps, definition: null };
  if (!isOnCall || swaps.length === 1) return [all];
  const one = swaps.filter(({ first }) => first === chosen.first);
  return [all, { name: t('Inline this call'), kind: 'inline', swaps: one, definition }];
}
