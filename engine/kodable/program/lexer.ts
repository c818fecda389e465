import { DIRECTIONS } from '../../common/grid';
import { type Span, textOf, withPlainDigits } from '../../common/text';

type TokenKind = 'word' | 'number' | '{' | '}' | ',' | 'path' | 'comment' | 'other' | 'end';

export interface Token extends Span {
  readonly kind: TokenKind;
  /** A mark or a number from another keyboard is given in our spelling. */
  readonly text: string;
}

export const KEYWORDS = [...DIRECTIONS, 'Cond', 'Loop', 'Function', 'with', 'load'] as const;

export const OPENING_QUOTES = `"'“”„‘’«`;

/** An arrow is read as a word, since it stands for its direction. */
export const ARROWS = { Left: '←⬅⇐⇦◀◄', Right: '→➡⇒⇨▶►➔➜⮕', Up: '↑⬆⇑⇧▲', Down: '↓⬇⇓⇩▼' } as const;
const ANY_ARROW = Object.values(ARROWS).join('');

/** Each mark, with what other keyboards type for it. */
const MARKS = { '{': '｛﹛', '}': '｝﹜', ',': '，、،､﹐﹑', '(': '（', ')': '）', '[': '［【', ']': '］】' };
const MARK_OF = new Map(
  Object.entries(MARKS).flatMap(([mark, others]) => [...(mark + others)].map((it) => [it, mark])),
);
const OTHER_MARKS = Object.values(MARKS).join('');

/** Right-to-left keyboards, and chat apps that text is copied from, add unseen marks of direction. */
const SPACE = /[\s\u200b\u200e\u200f\u061c\u202a-\u202c\u2060\u2066-\u2069]*/y;
const COMMENT = /(?:\/\/|#)[^\r\n]*/y;
const COMMENTS = new RegExp(COMMENT, 'g');
const QUOTED = /"[^"\r\n“”]*["”]|["“”„«][^"“”„«»\r\n]*["“”»]?|['‘’][^'‘’\r\n]*['‘’]?/y;
const BARE_PATH = /\S+?(?=\s|\/\/\s|$)/y;
// These repeat a bounded number of times, because a longer match could overflow the stack.
const WORD = /[\p{L}_][\p{L}\p{M}\d_]{0,9999}/uy;
const NUMBER = /-?\p{Nd}{1,9999}(?:\.\p{Nd}{1,9999})?/uy;
const ARROW = new RegExp(`[${ANY_ARROW}][\\ufe0e\\ufe0f]?`, 'y');
const OTHER = new RegExp(`[^][^\\s\\p{L}\\p{Nd}{},#/()[\\]${OTHER_MARKS}${ANY_ARROW}]{0,9999}`, 'uy');
const SPLIT_BY_QUOTE = new RegExp(
  `(?:${KEYWORDS.map((word) => [...word].join(`[${OPENING_QUOTES}»]?`)).join('|')})(?![\\p{L}\\p{M}\\d_])`,
  'iuy',
);

const isPlainLetter = (unit: number): boolean => (unit >= 65 && unit <= 90) || (unit >= 97 && unit <= 122);
const endsPlainWord = (next: string): boolean => next <= ' ' || next === '{' || next === '}' || next === ',';

export const isClosedQuote = (text: string): boolean => text.length > 1 && /["'“”‘’»]/.test(text[text.length - 1]);

/** The comments in a stretch of code. It must not hold the `load` line, whose path may look like one. */
export const commentsIn = (text: string, span: Span): string[] => textOf(text, span).match(COMMENTS) ?? [];

/** A quote never swallows a comment, but the name of a map may hold `#` or `//`. */
function withoutComment(quote: string, isPath: boolean): string {
  const comment = quote.search(!isPath ? /\/\/|#/ : isClosedQuote(quote) ? /\s\/\// : /\/\/|\s#/);
  return comment < 0 ? quote : quote.slice(0, comment).trimEnd();
}

/** Reads tokens one at a time, so that a refusal need not read the whole text. After the last comes `end`, for ever. */
export function tokenReader(text: string, from = 0): () => Token {
  let offset = from;
  let isAfterLoad = false;

  const read = (kind: TokenKind, pattern: RegExp): Token | null => {
    pattern.lastIndex = offset;
    return pattern.test(text) ? cut(kind, pattern.lastIndex) : null;
  };
  const cut = (kind: TokenKind, end: number, spelling = text.slice(offset, end)): Token => {
    const token = { kind, text: spelling, start: offset, end };
    offset = end;
    return token;
  };
  /** A short cut for our own marks, a count and a word in plain letters, which nearly all tokens are. */
  const readPlain = (first: string): Token | null => {
    if (first === '{' || first === '}' || first === ',') return cut(first, offset + 1, first);
    if (first >= '0' && first <= '9' && text[offset + 1] === '}') return cut('number', offset + 1, first);
    let end = offset;
    while (isPlainLetter(text.charCodeAt(end))) end++;
    return end > offset && endsPlainWord(text[end]) ? cut('word', end) : null;
  };
  const readQuote = (): Token => {
    QUOTED.lastIndex = offset;
    const quote = withoutComment(QUOTED.exec(text)?.[0] ?? '', isAfterLoad);
    // A stray quote stands alone, so that the code after it is still read.
    return isAfterLoad || isClosedQuote(quote) ? cut('path', offset + quote.length) : cut('other', offset + 1);
  };
  const readMark = (mark: string | undefined): Token | null =>
    mark ? cut(mark === '{' || mark === '}' || mark === ',' ? mark : 'other', offset + 1, mark) : null;
  const readWord = (): Token | null => {
    const word = read('word', WORD);
    if (!word || !OPENING_QUOTES.includes(text[offset])) return word;
    // A keyword with a stray quote inside it is one misspelt word.
    offset = word.start;
    return read('word', SPLIT_BY_QUOTE) ?? cut('word', word.end);
  };
  const readNumber = (): Token | null => {
    NUMBER.lastIndex = offset;
    const digits = NUMBER.exec(text)?.[0];
    return digits ? cut('number', NUMBER.lastIndex, withPlainDigits(digits)) : null;
  };

  return () => {
    const before = offset;
    while (text[offset] === ' ' || text[offset] === '\n') offset++;
    const unit = text.charCodeAt(offset);
    if (unit < 32 || unit > 126) {
      SPACE.lastIndex = offset;
      SPACE.test(text);
      offset = SPACE.lastIndex;
    }
    const character = text[offset];
    const comment = character === '/' || character === '#' ? read('comment', COMMENT) : null;
    if (comment) return comment;
    // Without quotes, only a word on the same line is taken as the path.
    const allowsBarePath = isAfterLoad && !/[\r\n]/.test(text.slice(before, offset));
    const token =
      (isAfterLoad ? null : readPlain(character)) ??
      (OPENING_QUOTES.includes(character) ? readQuote() : null) ??
      (allowsBarePath ? read('path', BARE_PATH) : null) ??
      readMark(MARK_OF.get(character)) ??
      readWord() ??
      readNumber() ??
      read('word', ARROW) ??
      read('other', OTHER) ??
      cut('end', offset);
    isAfterLoad = token.text.length === 4 && token.text.toLowerCase() === 'load';
    return token;
  };
}
