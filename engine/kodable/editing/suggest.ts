import type { Direction } from '../../common/grid';
import type { Span } from '../../common/text';
import { counted } from '../../common/words';
import { type Colour, colourName } from '../map/tiles';
import { MAX_LOOP_COUNT } from '../program/program';
import type { ParsedProgram } from '../program/syntax';
import { meaningOfDirection, MEANINGS } from './meaning';
import type { CodePlace } from './place';

export interface Suggestion {
  readonly label: string;
  readonly kind: 'direction' | 'colour' | 'count' | 'keyword' | 'call';
  /** For editors that take no snippets; the label by default. */
  readonly text?: string;
  readonly snippet?: string;
  readonly detail: string;
  readonly documentation?: string;
}

const DIRECTION_ORDER: readonly Direction[] = ['Right', 'Down', 'Left', 'Up'];

const choice = (stop: number, options: readonly (string | number)[]): string => `\${${stop}|${options.join(',')}|}`;

const DIRECTIONS = DIRECTION_ORDER.map((label): Suggestion => {
  return { label, kind: 'direction', detail: '1 box', documentation: meaningOfDirection(label) };
});

/** Fewer than two rounds work too, but never help. */
const USEFUL_COUNTS = Array.from({ length: MAX_LOOP_COUNT - 1 }, (_, index) => index + 2);

const keyword = (label: keyof typeof MEANINGS, detail: string, text: string, snippet: string): Suggestion => {
  return { label, kind: 'keyword', detail, text, snippet, documentation: MEANINGS[label] };
};

// Moves are placeholders rather than choices, so that a Cond can be suggested in their place.
const LOOP = keyword('Loop', '3 boxes', 'Loop{2}{Right,Up}', `Loop{${choice(1, USEFUL_COUNTS)}}{\${2:Right},\${3:Up}}`);
const WITH = keyword('with', '3 boxes', 'with Right Down Right', 'with ${1:Right} ${2:Down} ${3:Right}');
const LOAD = keyword('load', 'the map', 'load ""', 'load "$1"');
const CALL: Suggestion = { label: 'Function', kind: 'call', detail: '1 box', documentation: MEANINGS.Function };

const cond = (colours: readonly Colour[]): Suggestion =>
  keyword('Cond', '1 box', `Cond{${colours[0]}}{Down}`, `Cond{${choice(1, colours)}}{${choice(2, DIRECTION_ORDER)}}`);

/** What can stand in a slot. `colours` are those of the map. No `Cond` comes before the ball has moved. */
export function suggest(place: CodePlace, program: ParsedProgram, colours: readonly Colour[]): Suggestion[] {
  return fitting(place, program, colours).map((suggestion) =>
    isBegun(suggestion.label, place) ? { ...suggestion, text: undefined, snippet: undefined } : suggestion,
  );
}

/** True if a keyword's parts are written already, so that only the word itself is missing. */
function isBegun(label: string, { following }: CodePlace): boolean {
  return label === 'with' ? following !== 'nothing' : following === (label === 'load' ? 'path' : 'braces');
}

function fitting(
  { slot, span, hasMoved }: CodePlace,
  program: ParsedProgram,
  colours: readonly Colour[],
): Suggestion[] {
  const moves = hasMoved && colours.length > 0 ? [...DIRECTIONS, cond(colours)] : DIRECTIONS;
  // A half-typed `load` or `with` is read as that keyword already.
  const isElsewhere = (own?: Span | null): boolean => !!own && own.start !== span.start;
  switch (slot) {
    case 'colour':
      return colours.map((label) => ({ label, kind: 'colour', detail: colourName(label) }));
    case 'count':
      return USEFUL_COUNTS.map((count) => ({ label: String(count), kind: 'count', detail: counted(count, 'round') }));
    case 'direction':
      return DIRECTIONS;
    case 'move':
      return moves;
    case 'start':
      return [...moves, LOOP, CALL, ...(isElsewhere(program.load?.span) ? [] : [LOAD])];
    case 'instruction':
      return [
        ...moves,
        LOOP,
        CALL,
        ...(program.definition?.length && isElsewhere(program.definitionSpan) ? [] : [WITH]),
      ];
  }
}
