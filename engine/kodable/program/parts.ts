import { closestWord } from '../../common/words';
import { type Colour, colourName, COLOURS } from '../map/tiles';
import type { Cursor } from './cursor';
import { isDirection, type Keyword, likelyKeywordOf } from './keywords';
import type { Token } from './lexer';
import { DEFINITION_MOVES, EMPTY_SLOT, LOOP_MOVES } from './program';
import type { MoveSyntax } from './syntax';

/** A count, a colour or a move, as it is written. */
export interface Value {
  readonly token: Token;
  readonly isMove: boolean;
  /** Set for a whole instruction, whose problems are reported already. Null if it is no sound move. */
  readonly inner?: MoveSyntax | null;
}

/** What follows a keyword, however it is punctuated. */
export interface Parts {
  readonly values: readonly Value[];
  /** The punctuation before each value, and after the last. */
  readonly gaps: readonly string[];
  readonly marks: readonly Token[];
}

export type Owner = 'Cond' | 'Loop' | 'Function';

export const GAPS: Readonly<Record<Owner, readonly string[]>> = {
  Cond: ['{', '}{', '}'],
  Loop: ['{', '}{', ',', '}'],
  Function: ['{', ',', ',', '}'],
};

const MOVES: Readonly<Record<Owner, number>> = { Cond: 1, Loop: LOOP_MOVES, Function: DEFINITION_MOVES };

const FILLER = /^(times|then|and)$/i;
const LOOK_AHEAD = 400;
const MOST_MARKS = 200;

export const isOpener = ({ text }: Token): boolean => text === '{' || text === '(' || text === '[';
export const isCloser = ({ text }: Token): boolean => text === '}' || text === ')' || text === ']';

/** The colour that a word is, or is a slip for. */
export function colourOf(text: string): Colour | undefined {
  const word = text.toLowerCase().replace(/\P{L}/gu, '');
  const name = word.length > 1 ? closestWord(word, COLOURS.map(colourName)) : undefined;
  return COLOURS.find((letter) => letter === word || colourName(letter) === name);
}

/** True if a closing brace with no partner comes soon, so that the text up to it is inside something. */
function closesLater({ text, current }: Cursor): boolean {
  const code = text.slice(current.start, current.start + LOOK_AHEAD).replace(/(\/\/|#).*/g, '');
  let depth = 0;
  for (const character of code.normalize('NFKC')) {
    if ('{(['.includes(character)) depth++;
    else if ('})]'.includes(character) && --depth < 0) return true;
  }
  return false;
}

/** Finds where an instruction ends even if it is misshapen or half typed, and leaves the next one alone. */
export class PartsReader implements Parts {
  readonly values: Value[] = [];
  readonly gaps: string[] = [''];
  readonly marks: Token[] = [];
  private depth = 0;
  private groups = 0;
  private moves = 0;

  /** `isNested` is true inside other braces, whose commas and closing brace are not ours to take. */
  constructor(
    private readonly cursor: Cursor,
    private readonly owner: Owner,
    private readonly isNested: boolean,
  ) {}

  read(parseInner: (keyword: Keyword) => MoveSyntax | null): Parts {
    const { cursor } = this;
    while (!cursor.isDone && this.marks.length < MOST_MARKS) {
      const { kind, text } = cursor.current;
      const isValue =
        kind === 'number' ||
        kind === 'path' ||
        text === EMPTY_SLOT ||
        (kind === 'word' && !(text.length > 2 && FILLER.test(text)));
      if (!(isValue ? this.takeValue(parseInner) : this.takeMark())) break;
    }
    return this;
  }

  private get isFull(): boolean {
    return this.owner === 'Cond' ? this.values.length >= 2 : this.moves >= MOVES[this.owner];
  }

  private takeMark(): boolean {
    const { cursor } = this;
    const token = cursor.current;
    if (isOpener(token)) {
      const isApart = token.start > cursor.previous.end && (this.isFull || !cursor.isOnSameLine);
      if (token.kind !== '{' && isApart) return false;
      this.depth++;
      this.groups++;
    } else if (isCloser(token)) {
      if (this.depth > 0) this.depth--;
      else if (!this.ownsLoneCloser()) return false;
    } else if (!this.ownsSeparator()) return false;
    this.gaps[this.values.length] += token.text;
    this.marks.push(cursor.take());
    return true;
  }

  private ownsLoneCloser(): boolean {
    const { cursor } = this;
    if (this.isFull && isCloser(cursor.previous)) return false;
    return !this.isNested || isOpener(cursor.peek()) || (this.isFull && this.groups > 0);
  }

  private ownsSeparator(): boolean {
    const { cursor } = this;
    if (cursor.current.text.startsWith('/*')) return false;
    if (this.isFull) return this.depth > 0 && !this.isNested && closesLater(cursor);
    if (this.depth > 0) return cursor.isAt(',') || cursor.isOnSameLine;
    if (!cursor.isOnSameLine) return false;
    const isAfterBareValue = this.values.length > 0 && !isCloser(cursor.previous);
    const couldBeBrace = this.groups < 2 && !this.isNested && !cursor.isAt(',');
    return isAfterBareValue || couldBeBrace || isOpener(cursor.peek());
  }

  private takeValue(parseInner: (keyword: Keyword) => MoveSyntax | null): boolean {
    const { cursor } = this;
    if (this.depth > 0) cursor.splitWord();
    const first = cursor.current;
    const isHead = this.values.length === 0 && this.owner !== 'Function';
    const keyword = likelyKeywordOf(first);
    if (!this.ownsValue(keyword, isHead)) return false;

    if (keyword === 'Cond' || keyword === 'Loop' || keyword === 'Function') {
      const inner = parseInner(keyword);
      const { start, end } = cursor.spanFrom(first);
      this.values.push({
        token: { kind: 'word', text: cursor.text.slice(start, end), start, end },
        isMove: true,
        inner,
      });
    } else {
      this.values.push({ token: cursor.take(), isMove: isDirection(keyword) || (!isHead && first.kind !== 'number') });
    }
    if (this.values[this.values.length - 1].isMove) this.moves++;
    this.gaps.push('');
    return true;
  }

  private ownsValue(keyword: Keyword | undefined, isHead: boolean): boolean {
    const { cursor, owner, values } = this;
    if (keyword === 'with' || keyword === 'load') return false;
    const isMove = isDirection(keyword) || (keyword === 'Cond' && owner !== 'Cond');
    if (this.depth === 0) {
      if (this.isFull || this.groups > 1 || (this.moves > 0 && isCloser(cursor.previous))) return false;
      const fits = keyword === undefined || (isMove && !isHead);
      return fits && (cursor.isOnSameLine || (!this.isNested && closesLater(cursor)));
    }
    const isExpected = isHead
      ? keyword === undefined
      : isMove && this.gaps[values.length] === GAPS[owner][values.length];
    if (this.isFull)
      return (!this.isNested && closesLater(cursor)) || (cursor.isAt('number') && isOpener(cursor.previous));
    return isExpected || ((isMove || keyword === undefined) && cursor.isOnSameLine) || closesLater(cursor);
  }
}
