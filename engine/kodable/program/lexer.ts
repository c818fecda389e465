import type { Span } from '../../common/text';

export type TokenKind = 'word' | 'number' | '{' | '}' | ',' | 'path' | 'comment' | 'other' | 'end';

export interface Token extends Span {
  readonly kind: TokenKind;
  readonly text: string;
}

export const OPENING_QUOTES = `"'“”„‘’«`;

/** An arrow is read as a word, so that it can be a slip for its direction. */
export const ARROWS = { Left: '←⬅⇐⇦◀◄', Right: '→➡⇒⇨▶►➔➜⮕', Up: '↑⬆⇑⇧▲', Down: '↓⬇⇓⇩▼' } as const;
const ANY_ARROW = Object.values(ARROWS).join('');

const SPACE = /[\s\u200b]*/y;
const COMMENT = /(?:\/\/|#)[^\r\n]*/y;
const QUOTED_PATH = /"[^"\r\n“”]*["”]|["“”„«][^"“”»\r\n]*["“”»]?|['‘’][^'‘’\r\n]*['‘’]?/y;
const BARE_PATH = /\S+/y;
const WORD = /[\p{L}_][\p{L}\p{M}\d_]*/uy;
const NUMBER = /-?\d+(?:\.\d+)?/y;
const ARROW = new RegExp(`[${ANY_ARROW}]\\ufe0f?`, 'y');
const OTHER = new RegExp(`[()[\\]]|[^][^\\s\\p{L}\\d{},#/()[\\]${ANY_ARROW}]*`, 'uy');

/** Reads tokens one at a time, so that a refusal need not read the whole text. After the last comes `end`, for ever. */
export function tokenReader(text: string, from = 0): () => Token {
  let offset = from;
  let isAfterLoad = false;

  const read = (kind: TokenKind, pattern: RegExp): Token | null => {
    pattern.lastIndex = offset;
    return pattern.test(text) ? cut(kind, pattern.lastIndex) : null;
  };
  const cut = (kind: TokenKind, end: number): Token => {
    const token = { kind, text: text.slice(offset, end), start: offset, end };
    offset = end;
    return token;
  };

  return () => {
    const before = offset;
    while (text[offset] === ' ') offset++;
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
      (OPENING_QUOTES.includes(character) ? read('path', QUOTED_PATH) : null) ??
      (allowsBarePath ? read('path', BARE_PATH) : null) ??
      (character === '{' || character === '}' || character === ',' ? cut(character, offset + 1) : null) ??
      read('word', WORD) ??
      read('number', NUMBER) ??
      read('word', ARROW) ??
      read('other', OTHER) ??
      cut('end', offset);
    isAfterLoad = token.text.length === 4 && token.text.toLowerCase() === 'load';
    return token;
  };
}
