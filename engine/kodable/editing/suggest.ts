import type { Direction } from '../../common/grid';
import type { Span } from '../../common/text';
import { t } from '../../common/translation';
import { colourText } from '../map/names';
import type { Colour } from '../map/tiles';
import { MAX_LOOP_COUNT } from '../program/program';
import type { ParsedProgram } from '../program/syntax';
import { boxesText } from '../run/explain';
import { type MeaningfulWord, meaningOfDirection, meaningOfWord } from './meaning';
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

const directions = (): Suggestion[] =>
  DIRECTION_ORDER.map((label) => ({
    label,
    kind: 'direction',
    detail: boxesText(1),
    documentation: meaningOfDirection(label),
  }));

/** Fewer than two rounds work too, but never help. */
const USEFUL_COUNTS = Array.from({ length: MAX_LOOP_COUNT - 1 }, (_, index) => index + 2);

const keyword = (label: MeaningfulWord, detail: string, text: string, snippet: string): Suggestion => {
  return { label, kind: 'keyword', detail, text, snippet, documentation: meaningOfWord(label) };
};

const call = (): Suggestion => ({
  label: 'Function',
  kind: 'call',
  detail: boxesText(1),
  documentation: meaningOfWord('Function'),
});
const load = (): Suggestion => keyword('load', t('the map'), 'load ""', 'load "$1"');

// Moves are placeholders rather than choices, so that a Cond can be suggested in their place.
const loop = (): Suggestion =>
  keyword('Loop', boxesText(3), 'Loop{2}{Right,Up}', `Loop{${choice(1, USEFUL_COUNTS)}}{\${2:Right},\${3:Up}}`);
const definition = (): Suggestion =>
  keyword('with', boxesText(3), 'with Right Down Right', 'with ${1:Right} ${2:Down} ${3:Right}');

const cond = (colours: readonly Colour[]): Suggestion =>
  keyword(
    'Cond',
    boxesText(1),
    `Cond{${colours[0]}}{Down}`,
    `Cond{${choice(1, colours)}}{${choice(2, DIRECTION_ORDER)}}`,
  );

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
  const moves = hasMoved && colours.length > 0 ? [...directions(), cond(colours)] : directions();
  // A half-typed `load` or `with` is read as that keyword already.
  const isElsewhere = (own?: Span | null): boolean => !!own && own.start !== span.start;
  switch (slot) {
    case 'colour':
      return colours.map((label) => ({ label, kind: 'colour', detail: colourText(label) }));
    case 'count':
      return USEFUL_COUNTS.map((count) => ({
        label: String(count),
        kind: 'count',
        detail: t('{count, plural, one {# round} other {# rounds}}', { count }),
      }));
    case 'direction':
      return directions();
    case 'move':
      return moves;
    case 'start':
      return [...moves, loop(), call(), ...(isElsewhere(program.load?.span) ? [] : [load()])];
    case 'instruction':
      return [
        ...moves,
        loop(),
        call(),
        ...(program.definition?.length && isElsewhere(program.definitionSpan) ? [] : [definition()]),
      ];
  }
}
