import { type Span, touches } from '../../common/text';
import { arrowOf } from '../program/keywords';
import { isClosedQuote, OPENING_QUOTES, type Token, tokenReader } from '../program/lexer';
import { isOpener } from '../program/parts';
import { DEFINITION_MOVES, LOOP_MOVES } from '../program/program';

/** What may be written at a place. `start` is the top level before any code; `move` is in a loop or the definition. */
type Slot = 'start' | 'instruction' | 'move' | 'colour' | 'direction' | 'count';

export interface CodePlace {
  readonly slot: Slot;
  readonly span: Span;
  readonly hasMoved: boolean;
  /** What is written next, so that a suggestion does not write it again. */
  readonly following: 'braces' | 'path' | 'code' | 'nothing';
}

export type CursorPlace =
  | CodePlace
  /** `span` is one name of the path, and `folder` all that stands before it. */
  | { readonly slot: 'path'; readonly span: Span; readonly folder: string; readonly isQuoted: boolean };

interface Braces {
  readonly slot: Slot;
  /** How many more things fit. */
  room: number;
}

const LONGEST_NAME = 255;

const FIRST_BRACES = new Map<string, Slot>([
  ['cond', 'colour'],
  ['loop', 'count'],
]);
const SECOND_BRACES: Partial<Record<Slot, Slot>> = { colour: 'direction', count: 'move' };

/** Reads tokens rather than the tree, since the text before a cursor is seldom whole. Null where nothing fits. */
export function placeAt(text: string, offset: number): CursorPlace | null {
  const next = tokenReader(text);
  let open: Braces[] = [{ slot: 'instruction', room: Infinity }];
  let awaited: Slot | undefined;
  let previous: Token | undefined;
  let hasMoved = false;
  let span: Span = { start: offset, end: offset };

  const nextCode = (): Token => {
    let code = next();
    while (code.kind === 'comment') code = next();
    return code;
  };

  let token = next();
  for (; token.kind !== 'end' && token.start <= offset; token = next()) {
    const isWord = token.kind === 'word' || token.kind === 'number';
    if (touches(token, offset)) {
      if (token.kind === 'path' && isLoad(previous)) return placeInPath(token, offset);
      if (isWord && arrowOf(token)) return null;
      if (isWord) span = { start: token.start, end: token.end };
      if (isWord || token.start === offset) break;
      if (token.kind === 'path' || token.kind === 'comment' || token.kind === 'other') return null;
    }
    if (token.kind === 'comment') continue;
    const word = token.text.toLowerCase();
    if (token.kind === '{') open.push({ slot: awaited ?? 'move', room: awaited === 'move' ? LOOP_MOVES : 1 });
    else if (word === 'with') open = [{ slot: 'move', room: DEFINITION_MOVES }];
    else if (isWord) open[open.length - 1].room--;
    const closed = token.kind === '}' && open.length > 1 ? open.pop() : undefined;
    awaited = closed ? SECOND_BRACES[closed.slot] : FIRST_BRACES.get(word);
    hasMoved ||= token.kind === 'word' && word !== 'load' && word !== 'loop';
    previous = token;
  }

  const after = span.start < span.end || token.kind === 'comment' ? nextCode() : token;
  if (isLoad(previous)) return after.kind === 'path' ? null : { slot: 'path', span, folder: '', isQuoted: false };
  const { slot, room } = open[open.length - 1];
  const isFilled = open.length > 1 && room === 1 && /word|number/.test(after.kind) && nextCode().kind === '}';
  if (awaited || room <= 0 || isFilled) return null;
  return { slot: previous ? slot : 'start', span, hasMoved, following: kindOfFollowing(text, after) };
}

function kindOfFollowing(text: string, token: Token): CodePlace['following'] {
  if (token.kind === 'end') return 'nothing';
  // After `load`, a brace is read as the start of a path.
  if (isOpener({ ...token, text: token.text[0].normalize('NFKC') })) return 'braces';
  const isBarePath = /^[^\s/#]*(\.|\/(?!\/))/.test(text.slice(token.start, token.start + LONGEST_NAME));
  return token.kind === 'path' || OPENING_QUOTES.includes(token.text[0]) || isBarePath ? 'path' : 'code';
}

const isLoad = (token: Token | undefined): boolean => token?.text.toLowerCase() === 'load';

function placeInPath({ text, start, end }: Token, offset: number): CursorPlace | null {
  if (offset === start) return { slot: 'path', span: { start, end }, folder: '', isQuoted: false };
  const isQuoted = OPENING_QUOTES.includes(text[0]);
  const isClosed = isQuoted && isClosedQuote(text);
  // With no closing quote, the rest of the line may be instructions.
  const pathEnd = isClosed ? end - 1 : offset + text.slice(offset - start).search(/\s|$/);
  if (offset > pathEnd) return null;
  const typed = text.slice(Number(isQuoted), offset - start);
  const folder = typed.slice(0, Math.max(typed.lastIndexOf('/'), typed.lastIndexOf('\\')) + 1);
  if (!isQuoted && folder) return null;
  const span = { start: start + Number(isQuoted) + folder.length, end: pathEnd };
  return { slot: 'path', span, folder: folder.replaceAll('\\', '/'), isQuoted };
}
