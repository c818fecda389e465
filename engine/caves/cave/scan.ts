import { fix, type ProblemList } from '../../common/problem';
import { replace, type Span } from '../../common/text';
import { capitalised, listed, quoted } from '../../common/words';
import { MAX_SIDE } from './cave';
import type { PlacedTile, Row } from './layout';
import { FACING_SYMBOLS, readTile, Tile, tileOfSymbol, TILES } from './tiles';

/** Spreadsheets put commas or semicolons between tiles. */
const SEPARATOR = /[\s,;]/;

const WRITABLE = TILES.filter((_, tile) => tile !== Tile.Explosion);

/** Each line that says something, without its comment and the space around it. */
export function* contentLines(text: string): Generator<Span> {
  for (const { 0: line, index } of text.matchAll(/\S[^\r\n]*/g)) {
    const comment = line.indexOf('//');
    let start = index;
    let end = index + (comment < 0 ? line.length : comment);
    while (start < end && SEPARATOR.test(text[start])) start++;
    while (start < end && SEPARATOR.test(text[end - 1])) end--;
    if (start < end) yield { start, end };
  }
}

/** Stops one tile past the limit. */
export function scanRow(text: string, span: Span, problems: ProblemList): Row {
  const tiles: PlacedTile[] = [];
  for (let start = span.start; start < span.end && tiles.length <= MAX_SIDE && !problems.isFull;) {
    if (SEPARATOR.test(text[start])) {
      start++;
      continue;
    }
    const read = readTile(text, start);
    const placed =
      read && read.tile !== Tile.Explosion
        ? { start, end: start + read.length, tile: read.tile, facing: read.facing }
        : { ...reportUnknown(text, start, problems), tile: null, facing: 0 };
    tiles.push(placed);
    start = placed.end;
  }
  return { span, tiles };
}

function reportUnknown(text: string, start: number, problems: ProblemList): Span {
  const ahead = text.slice(start, start + 2);
  const isPair = /^[KLBF][a-z]$/.test(ahead) || (ahead.length === 2 && tileOfSymbol(respelled(ahead)) !== undefined);
  const typed = isPair ? ahead : [...ahead][0];
  const span = { start, end: start + typed.length };
  const exact = WRITABLE.filter(({ symbol }) => symbol === respelled(typed));
  const guesses = exact.length > 0 ? exact : WRITABLE.filter(({ symbol }) => symbol[0] === typed[0].toUpperCase());
  const symbols = guesses.map(({ symbol }) => symbol);
  const advice = FACING_SYMBOLS.includes(typed)
    ? 'A facing goes straight after a butterfly or firefly, as in Bl>.'
    : guesses.length > 0
      ? `Did you mean ${listed(symbols, 'or')}?`
      : 'Use P D W T M * @ S E G A, or a pair such as Kr, Lr, Bl or Fr.';
  const fixes = guesses.map(({ symbol, name }) => fix(`Change to ${symbol} (${name})`, replace(span, symbol)));
  problems.error('unknown-tile', span, `${quoted(typed)} isn't a tile. ${advice}`, ...fixes);
  return span;
}

const respelled = (symbol: string): string => capitalised(symbol.toLowerCase());
