import { fix, ProblemList } from '../../common/problem';
import { isLineBreak, replace, type Span, spanOver } from '../../common/text';
import { closestWord, quoted } from '../../common/words';
import { type Colour, COLOUR_NAMES, COLOURS } from '../board/block';

export interface Word extends Span {
  readonly text: string;
}

export type TokenKind = 'setting' | 'number' | 'player' | 'goal' | 'colour' | 'move' | 'path' | 'comment';

/** A word that was understood. `value` is its standard spelling. */
export interface Token extends Span {
  readonly kind: TokenKind;
  readonly value: string;
}

/** Far more than the longest game needs. */
export const MAX_WORDS = 100_000;

// A comment, a line end, a bracket, a level of `smart`, a colon or equals sign, or a run of anything else.
const WORD = /\/\/[^\r\n]*|[\r\n]\s*|[()]|smart ?: ?\d+(?![^\s,])|[:=]|[^\s\u200b():=,]+?(?=[\s\u200b():=,]|\/\/|$)/gi;
const LONG_DASH = /[\u2010-\u2015\u2212]/g;

export const spanOfWords = (words: readonly Word[]): Span => spanOver(words[0], words[words.length - 1]);

/** What the parts of the parser share. */
export class Reader {
  readonly problems = new ProblemList();
  readonly tokens: Token[] = [];

  constructor(readonly text: string) {}

  /** The words of each line that has any, or null past the limit. */
  lines(): Word[][] | null {
    const lines: Word[][] = [[]];
    let count = 0;
    for (const { 0: text, index: start } of this.text.matchAll(WORD)) {
      const word = { text, start, end: start + text.length };
      const line = lines[lines.length - 1];
      if (isLineBreak(text[0])) {
        if (line.length > 0) lines.push([]);
      } else if (++count > MAX_WORDS) return null;
      else if (text.startsWith('//')) this.mark(word, 'comment', text);
      else line.push(word);
    }
    return lines.filter((line) => line.length > 0);
  }

  mark({ start, end }: Span, kind: TokenKind, value: string): void {
    this.tokens.push({ start, end, kind, value });
  }

  /** The word if it is one of `known`, in any letter case and with any dash. */
  known<Known extends string>(word: Word, kind: TokenKind, known: readonly Known[]): Known | undefined {
    const plain = word.text.toLowerCase().replace(LONG_DASH, '-').replaceAll(' ', '');
    const found = known.find((candidate) => candidate === plain);
    return found && this.accept(word, kind, found);
  }

  /** Like `known`, but reports any other word. `what` is like "a goal", and `choices` lists the right words. */
  expect<Known extends string>(
    word: Word,
    kind: TokenKind,
    known: readonly Known[],
    what: string,
    choices: string,
  ): Known | undefined {
    const found = this.known(word, kind, known);
    if (found) return found;
    // A level of `smart` that is out of range is no slip for another.
    const guess = word.text.length > 1 && !/^smart\W*\d/i.test(word.text) ? closestWord(word.text, known) : undefined;
    const message = `${quoted(word.text)} isn't ${what}. ${guess ? `Did you mean ${guess}?` : `Use ${choices}.`}`;
    const fixes = guess ? [fix(`Change to ${guess}`, replace(word, guess))] : [];
    this.problems.error(`unknown-${kind}`, spanOfWords([word]), message, ...fixes);
    return undefined;
  }

  colour(word: Word): Colour | undefined {
    const named = COLOURS.find((colour) => COLOUR_NAMES[colour] === word.text.toLowerCase());
    return named
      ? this.accept(word, 'colour', named)
      : this.expect(word, 'colour', COLOURS, 'a colour', 'r, g, b or y');
  }

  /** Reports the words, if there are any, as left over. */
  nothingMore(words: readonly Word[], advice: string): void {
    if (words.length === 0) return;
    const span = spanOfWords(words);
    const message = `${quoted(this.text.slice(span.start, span.end))} is left over. ${advice}`;
    this.problems.error(
      'left-over',
      span,
      message,
      fix('Make it a comment', replace({ ...span, end: span.start }, '// ')),
    );
  }

  private accept<Known extends string>(word: Word, kind: TokenKind, value: Known): Known {
    this.mark(word, kind, value);
    if (word.text !== value) {
      const change = fix(`Change to ${value}`, replace(word, value));
      this.problems.hint(
        'spelling',
        spanOfWords([word]),
        `${quoted(word.text)} works, but it is written ${value}.`,
        change,
      );
    }
    return value;
  }
}
