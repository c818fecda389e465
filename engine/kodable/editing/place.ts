import { type Span, touches } from '../../common/text';
import { OPENING_QUOTES, type Token, tokenReader } from '../program/lexer';
import { DEFINITION_MOVES, LOOP_MOVES } from '../program/program';

/** What may be written at a place. `start` is the top level before any code; `move` is in a loop or the definition. */
export type Slot = 'start' | 'instruction' | 'move' | 'colour' | 'direction' | 'count';

export type CursorPlace =
  | { readonly slot: Slot; readonly span: Span; readonly hasMoved: boolean }
  /** `span` is one name of the path, and `folder` all that stands before it. */
  | { readonly slot: 'path'; readonly span: Span; readonly folder: string; readonly isQuoted: boolean };

interface Braces {
  readonly slot: Slot;
  /** How many more things fit. */
  room: number;
}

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

  for (let token = next(); token.kind !== 'end' && token.start <= offset; token = next()) {
    const isWord = token.kind === 'word' || token.kind === 'number';
    if (touches(token, offset)) {
      if (isWord) span = { start: token.start, end: token.end };
      if (isWord || token.start === offset) break;
      if (token.kind === 'path') return isLoad(previous) ? placeInPath(token, offset) : null;
      if (token.kind === 'comment' || token.kind === 'other') return null;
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

  if (isLoad(previous)) return { slot: 'path', span, folder: '', isQuoted: false };
  const { slot, room } = open[open.length - 1];
  return awaited || room <= 0 ? null : { slot: previous ? slot : 'start', span, hasMoved };
}

const isLoad = (token: Token | undefined): boolean => token?.text.toLowerCase() === 'load';

function placeInPath({ text, start, end }: Token, offset: number): CursorPlace | null {
  const isQuoted = OPENING_QUOTES.includes(text[0]);
  const pathEnd = isQuoted && text.length > 1 && /["'“”‘’»]$/.test(text) ? end - 1 : end;
  if (offset > pathEnd) return null;
  const typed = text.slice(Number(isQuoted), offset - start);
  const folder = typed.slice(0, Math.max(typed.lastIndexOf('/'), typed.lastIndexOf('\\')) + 1);
  if (!isQuoted && folder) return null;
  const span = { start: start + Number(isQuoted) + folder.length, end: pathEnd };
  return { slot: 'path', span, folder: folder.replaceAll('\\', '/'), isQuoted };
}
