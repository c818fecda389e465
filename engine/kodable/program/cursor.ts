import { changeTo, fix, ProblemList } from '../../common/problem';
import { replace, replaceWords, type Span } from '../../common/text';
import { t } from '../../common/translation';
import { quoted } from '../../common/words';
import { arrowOf, type Keyword, keywordOf, piecesOf } from './keywords';
import { type Token, tokenReader } from './lexer';

/** The parser's place in the tokens, with the small recoveries that every rule needs. */
export class Cursor {
  readonly problems = new ProblemList();
  current: Token;
  previous: Token = { kind: 'end', text: '', start: 0, end: 0 };
  /** The function's moves were written after a call, so the lack of `with` needs no second error. */
  hasMisplacedDefinition = false;
  private nextToken: () => Token;
  /** Tokens that were read early. */
  private ahead: Token[] = [];

  constructor(readonly text: string) {
    this.nextToken = tokenReader(text);
    this.current = this.readPastComments();
  }

  /** A method, because the compiler would assume that a property stays the same across `take`. */
  isAt(kind: Token['kind']): boolean {
    return this.current.kind === kind;
  }

  get isDone(): boolean {
    return this.isAt('end') || this.problems.isFull;
  }

  /** True if the current token is on the line of the last one taken. */
  get isOnSameLine(): boolean {
    return this.areOnOneLine(this.previous, this.current);
  }

  areOnOneLine(first: Token, second: Token): boolean {
    return second.kind !== 'end' && !/[\r\n]/.test(this.text.slice(first.end, second.start));
  }

  take(): Token {
    this.previous = this.current;
    this.current = this.ahead.shift() ?? this.readPastComments();
    return this.previous;
  }

  /** The token after the current one. */
  peek(): Token {
    return (this.ahead[0] ??= this.readPastComments());
  }

  /** Takes all the text up to `end` as one token. */
  takeUpTo(end: number): Token {
    const { start } = this.current;
    this.current = { kind: 'other', text: this.text.slice(start, end), start, end };
    this.nextToken = tokenReader(this.text, end);
    this.ahead = [];
    return this.take();
  }

  /** Reads on as if a word such as `RightUp` had its spaces. Gives its pieces, or null if it is no such word. */
  splitWord(): Token[] | null {
    const pieces = piecesOf(this.current);
    if (pieces) [this.current, ...this.ahead] = [...pieces, ...this.ahead];
    return pieces;
  }

  /** From the start of `first` to the last token taken. */
  spanFrom(first: Span): Span {
    return { start: first.start, end: this.previous.end };
  }

  keyword(): Keyword | undefined {
    return keywordOf(this.current);
  }

  /** Takes the current token as `keyword`, and reports any other spelling. */
  takeKeyword(keyword: Keyword): Span {
    const token = this.take();
    this.checkSpelling(token, keyword);
    return spanOf(token);
  }

  checkSpelling(token: Token, keyword: Keyword): void {
    if (token.text === keyword) return;
    const span = spanOf(token);
    const title = changeTo(keyword);
    if (token.text.toLowerCase() === keyword.toLowerCase()) {
      const message = otherSpelling(token.text, keyword);
      this.problems.hint('letter-case', span, message, fix(title, replace(span, keyword)));
    } else if (arrowOf(token)) {
      const message = otherSpelling(token.text, keyword);
      this.problems.hint('arrow', span, message, fix(title, replaceWords(this.text, span, keyword)));
    } else {
      const message = t("{text} isn't an instruction. Did you mean {keyword}?", { text: quoted(token.text), keyword });
      this.problems.error('unknown-word', span, message, fix(title, replaceWords(this.text, span, keyword)));
    }
  }

  private readPastComments(): Token {
    for (;;) {
      const token = this.nextToken();
      if (token.kind !== 'comment') return token;
    }
  }
}

export const otherSpelling = (text: string, usual: string): string =>
  t('{text} works, but it is written {usual}.', { text: quoted(text), usual });

export const spanOf = ({ start, end }: Span): Span => ({ start, end });
