import { DIRECTIONS } from '../../common/grid';
import { fix, ProblemList } from '../../common/problem';
import { insert, replace, type Span } from '../../common/text';
import { closestWord, quoted } from '../../common/words';
import { type Token, tokenReader } from './lexer';

export const KEYWORDS = [...DIRECTIONS, 'Cond', 'Loop', 'Function', 'with', 'load'] as const;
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
]);

const WRONG_BRACKETS = { '{': '([', '}': ')]' };

/** The parser's place in the tokens, with the small recoveries that every rule needs. */
export class Cursor {
  readonly problems = new ProblemList();
  readonly comments: Span[] = [];
  current: Token;
  previous: Token = { kind: 'end', text: '', start: 0, end: 0 };
  private readonly nextToken: () => Token;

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

  take(): Token {
    this.previous = this.current;
    this.current = this.readPastComments();
    return this.previous;
  }

  /** From the start of `first` to the last token taken. */
  spanFrom(first: Span): Span {
    return { start: first.start, end: this.previous.end };
  }

  /** The keyword that the current token is, or is a slip for. Reading on as if it were avoids follow-on errors. */
  keyword(): Keyword | undefined {
    if (!this.isAt('word')) return undefined;
    const exact = SPELLINGS.get(this.current.text);
    if (exact) return exact;
    const word = this.current.text.toLowerCase();
    return SPELLINGS.get(word) ?? SYNONYMS.get(word) ?? closestWord(word, KEYWORDS);
  }

  /** Takes the current token as `keyword`, and reports any other spelling. */
  takeKeyword(keyword: Keyword): Span {
    const token = this.take();
    const span = spanOf(token);
    if (token.text === keyword) return span;
    const respell = fix(`Change to ${keyword}`, replace(span, keyword));
    if (token.text.toLowerCase() === keyword.toLowerCase()) {
      this.problems.hint('letter-case', span, `${quoted(token.text)} works, but it is written ${keyword}.`, respell);
    } else {
      const message = `${quoted(token.text)} isn't an instruction. Did you mean ${keyword}?`;
      this.problems.error('unknown-word', span, message, respell);
    }
    return span;
  }

  isAtBrace(brace: '{' | '}'): boolean {
    return this.isAt(brace) || (this.isAt('other') && WRONG_BRACKETS[brace].includes(this.current.text));
  }

  /** Takes a brace, or reports that it is missing. `example` shows the whole instruction. */
  takeBrace(brace: '{' | '}', example: string): void {
    if (this.isAt(brace)) this.take();
    else if (this.isAtBrace(brace)) {
      const span = spanOf(this.take());
      const message = `Use the curly brace ${brace} here, as in ${example}.`;
      this.problems.error('missing-brace', span, message, fix(`Change to ${brace}`, replace(span, brace)));
    } else {
      const message = `A ${brace} is missing after ${quoted(this.previous.text)}. Write it like ${example}.`;
      const add = fix(`Add the missing ${brace}`, insert(this.previous.end, brace));
      this.problems.error('missing-brace', spanOf(this.previous), message, add);
    }
  }

  private readPastComments(): Token {
    for (;;) {
      const token = this.nextToken();
      if (token.kind !== 'comment') return token;
      this.comments.push(spanOf(token));
    }
  }
}

export const spanOf = ({ start, end }: Span): Span => ({ start, end });
