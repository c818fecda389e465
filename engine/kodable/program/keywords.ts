import { type Direction, DIRECTIONS } from '../../common/grid';
import { closestWord } from '../../common/words';
import { COLOURS } from '../map/tiles';
import { ARROWS, KEYWORDS, type Token } from './lexer';

export type Keyword = (typeof KEYWORDS)[number];

/** Each keyword under its own spelling and in lower case. */
const SPELLINGS = new Map(
  KEYWORDS.flatMap((keyword) => [keyword, keyword.toLowerCase()].map((spelling) => [spelling, keyword] as const)),
);

/** Words that people bring from other languages. */
const SYNONYMS = new Map<string, Keyword>([
  ['if', 'Cond'],
  ['condition', 'Cond'],
  ['conditional', 'Cond'],
  ['repeat', 'Loop'],
  ['call', 'Function'],
  ...DIRECTIONS.flatMap((direction) =>
    ['go', 'move', 'roll', 'turn'].map((verb) => [verb + direction.toLowerCase(), direction] as const),
  ),
]);

/** Without `load`, which would split "download". */
const PIECE = new RegExp(
  `left|right|up|down|function|with|loop|cond|(?<=loop)\\d+|(?<=cond)[${COLOURS.join('')}]`,
  'gi',
);
const LONGEST_WORD_TO_SPLIT = 2000;

export const isDirection = (keyword: Keyword | undefined): keyword is Direction =>
  keyword === 'Left' || keyword === 'Right' || keyword === 'Up' || keyword === 'Down';

export const arrowOf = ({ text }: Token): Direction | undefined =>
  DIRECTIONS.find((direction) => ARROWS[direction].includes(text[0]));

/** The keyword that a token is, or is a slip for. Reading on as if it were avoids follow-on errors. */
export function keywordOf(token: Token): Keyword | undefined {
  if (token.kind !== 'word') return undefined;
  const exact = SPELLINGS.get(token.text);
  if (exact) return exact;
  const word = token.text.normalize('NFKC').toLowerCase();
  const known = SPELLINGS.get(word) ?? SYNONYMS.get(word.replace('_', '')) ?? arrowOf(token);
  return known ?? (piecesOf(token) ? undefined : closestWord(word, KEYWORDS));
}

/** As `keywordOf`, but a short word is too easily something else to be taken for a slip. */
export function likelyKeywordOf(token: Token): Keyword | undefined {
  if (token.kind !== 'word') return undefined;
  return token.text.length > 2 ? keywordOf(token) : (SPELLINGS.get(token.text.toLowerCase()) ?? arrowOf(token));
}

/** The tokens that were run together in a word such as `RightUp` or `Loop2`. Null for any other. */
export function piecesOf({ kind, text, start }: Token): Token[] | null {
  if (kind !== 'word' || text.length < 4 || text.length > LONGEST_WORD_TO_SPLIT || SPELLINGS.has(text)) return null;
  const pieces = text.match(PIECE);
  if (!pieces || pieces.length < 2 || pieces.join('') !== text) return null;
  let end = start;
  return pieces.map((piece) => ({
    kind: /\d/.test(piece) ? 'number' : 'word',
    text: piece,
    start: end,
    end: (end += piece.length),
  }));
}
