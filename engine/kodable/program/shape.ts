import { DIRECTIONS } from '../../common/grid';
import { changeTo, type Fix, fix } from '../../common/problem';
import { insert, lineEndingOf, replace, replaceWords, type Span, type TextEdit, textOf } from '../../common/text';
import { t } from '../../common/translation';
import { quoted, visible } from '../../common/words';
import { colourName, COLOURS } from '../map/tiles';
import { type Cursor, otherSpelling, spanOf } from './cursor';
import { commentsIn, OPENING_QUOTES, type Token } from './lexer';
import { GAPS, isCloser, isOpener, type Parts, type Value } from './parts';

export const EXAMPLES = { Cond: 'Cond{p}{Down}', Loop: 'Loop{2}{Right,Up}' } as const;

const LONGEST_SHOWN = 60;
const WHOLE_WORDS = [...DIRECTIONS, ...COLOURS.map(colourName)].map((word) => word.toLowerCase());

/** A `Cond` or a `Loop` as it is written. */
export interface Written {
  readonly name: 'Cond' | 'Loop';
  readonly keyword: Token;
  readonly parts: Parts;
  readonly span: Span;
}

/** Replaces an instruction. The comments among its parts go before it. */
export function rewrite({ text }: Cursor, span: Span, { values }: Parts, words: string): TextEdit {
  // A value is copied with the comments inside it.
  const starts = [span.start, ...values.map(({ token }) => token.end)];
  const before = starts.flatMap((start, slot) =>
    commentsIn(text, { start, end: values.at(slot)?.token.start ?? span.end }),
  );
  return replaceWords(text, span, [...before, words].join(before.length > 0 ? lineEndingOf(text) : ''));
}

/** Writes the instruction afresh, with these values in its slots. */
export function refill(cursor: Cursor, { name, parts, span }: Written, values: readonly string[]): Fix {
  const words = name + GAPS[name].map((gap, slot) => gap + (values.at(slot) ?? '')).join('');
  const title =
    words.length > LONGEST_SHOWN ? t('Put the {keyword} in shape', { keyword: name }) : changeTo(visible(words));
  return fix(title, rewrite(cursor, span, parts, words));
}

/** True if the last word is only begun. Its own error then says what comes next, and the shape needs none. */
export function endsHalfTyped({ values }: Parts): boolean {
  const word = values.at(-1)?.token.text.toLowerCase();
  if (word === undefined || COLOURS.some((colour) => colour === word)) return false;
  return WHOLE_WORDS.some((whole) => whole !== word && whole.startsWith(word));
}

/** Gives one hint for all the braces, commas and digits of an instruction that come from another keyboard. */
export function checkKeyboard({ text, problems }: Cursor, { parts }: Written): void {
  const numbers = parts.values.map(({ token }) => token).filter(({ kind }) => kind === 'number');
  const others = [...parts.marks, ...numbers]
    .filter((token) => token.kind !== 'other' && !text.startsWith(token.text, token.start))
    .sort((a, b) => a.start - b.start);
  if (others.length === 0) return;
  const [first] = others;
  const message = otherSpelling(textOf(text, first), quoted(first.text));
  const title = changeTo([...new Set(others.map((token) => token.text.slice(0, 9)))].join(' '));
  const edits = others.map((token) =>
    token.kind === 'number' ? replaceWords(text, token, token.text) : replace(token, token.text),
  );
  problems.hint('other-keyboard', spanOf(first), message, fix(title, ...edits));
}

/** A quote or an unfinished inner instruction has its own error, and would swallow any mark put after it. */
const isOpenEnded = ({ token, inner }: Value): boolean =>
  [...OPENING_QUOTES].some((quote) => token.text.includes(quote)) ||
  (inner === null && !/^\w+(\s*\{[^{}()[\]#/]*\}){2}$/.test(token.text.normalize('NFKC')));

/** Gives at most one error for the punctuation of an instruction that has all its values. */
export function checkPunctuation(cursor: Cursor, written: Written): void {
  const { name, parts, span } = written;
  const wanted = GAPS[name];
  if (parts.gaps.every((gap, slot) => gap === wanted[slot])) return;
  if (parts.gaps.at(-1) === '' && endsHalfTyped(parts)) return;
  if (parts.values.some(isOpenEnded)) return;
  const wrong = [...wanted.keys()].filter((slot) => parts.gaps[slot] !== wanted[slot]);
  if (wrong.length === 1 && reportSlip(cursor, written, wrong[0])) return;

  const isComma = wrong.length === 1 && wanted[wrong[0]] === ',';
  const message = isComma
    ? t("Put just a comma between the loop's two moves, as in {example}.", { example: EXAMPLES.Loop })
    : name === 'Loop'
      ? t('A loop has its count in curly braces, then both moves in one more pair, as in {example}.', {
          example: EXAMPLES.Loop,
        })
      : t('A Cond has its colour in curly braces, then its direction in another pair, as in {example}.', {
          example: EXAMPLES.Cond,
        });
  const values = parts.values.map(({ token }) => token.text);
  cursor.problems.error(isComma ? 'missing-comma' : 'missing-brace', span, message, refill(cursor, written, values));
}

/** Reports a gap that is one mark away from right, on that spot. False if it is further off. */
function reportSlip({ problems }: Cursor, { name, keyword, parts }: Written, slot: number): boolean {
  const before = slot === 0 ? keyword : parts.values[slot - 1].token;
  const end = parts.values.at(slot)?.token.start ?? Infinity;
  const marks = parts.marks.filter(({ start }) => start >= before.end && start < end);
  const [found, wanted, example] = [parts.gaps[slot], GAPS[name][slot], EXAMPLES[name]];

  if (wanted === ',' && found === '') {
    const message = t("Put a comma between the loop's two moves, as in {example}.", { example });
    problems.error('missing-comma', spanOf(before), message, fix(t('Add the comma'), insert(before.end, ',')));
    return true;
  }
  const brace = [...wanted].find((mark) => wanted.replace(mark, '') === found);
  if (brace) {
    const last = brace === '{' ? (marks.at(0) ?? before) : before;
    const message = t('A {brace} is missing after {text}. Write it like {example}.', {
      brace,
      text: quoted(last.text),
      example,
    });
    problems.error(
      'missing-brace',
      spanOf(last),
      message,
      fix(t('Add the missing {brace}', { brace }), insert(last.end, brace)),
    );
    return true;
  }
  const odd = marks.filter(({ text }, index) => text !== wanted[index]);
  const curly = (mark: Token): string => (isOpener(mark) ? '{' : isCloser(mark) ? '}' : mark.text);
  if (odd.length === 1 && marks.map(curly).join('') === wanted) {
    const [span, meant] = [spanOf(odd[0]), curly(odd[0])];
    const message = t('Use the curly brace {meant} here, as in {example}.', { meant, example });
    problems.error('missing-brace', span, message, fix(changeTo(meant), replace(span, meant)));
    return true;
  }
  const comma = marks.find(({ kind }) => kind === ',');
  if (!comma || found.replace(',', '') !== wanted) return false;
  const message =
    name === 'Loop'
      ? t('A loop has one comma, between its two moves. Remove this one.')
      : t('A Cond has no comma. Remove this one.');
  problems.error('unexpected-text', spanOf(comma), message, fix(t('Remove the comma'), replace(comma, '')));
  return true;
}
