import { type Fix, fix } from '../../common/problem';
import { insert, lineEndingOf, remove, replace, replaceWords, type Span, textOf } from '../../common/text';
import { t } from '../../common/translation';
import { quoted } from '../../common/words';
import { type Cursor, spanOf } from './cursor';
import { isDirection, keywordOf, likelyKeywordOf, piecesOf } from './keywords';
import { KEYWORDS, OPENING_QUOTES } from './lexer';
import { isOpener } from './parts';

const MOST_TOKENS_IN_STRETCH = 100;
const LONGEST_SENTENCE = 200;
const LONGEST_BLOCK_COMMENT = 10_000;
const LONGEST_KEYWORD = 'Function'.length;
const LONGEST_QUOTED_CODE = 10_000;
const DIRECTION_WORD = /left|right|up|down/i;
const QUOTES = new RegExp(`[${OPENING_QUOTES}»]`, 'g');
const ENDS_IN_KEYWORD = new RegExp(`(${KEYWORDS.join('|')})$`, 'i');
const END_OF_LINE = /[^\S\r\n]*(?:[\r\n]|$|\/\/|#)/y;

/** Splits a word such as `RightUp` into its instructions, with an error. False if the word is not one. */
export function separateJoined(cursor: Cursor): boolean {
  const word = cursor.current;
  const pieces = cursor.splitWord();
  // What sticks to Loop or Cond is a missing brace, which they report.
  const starts = pieces?.filter((_, index) => index > 0 && !/^(loop|cond)$/i.test(pieces[index - 1].text)) ?? [];
  if (starts.length > 0) {
    const message = t('{text} needs a space between its instructions.', { text: quoted(word.text) });
    const spaces = fix(t('Add the spaces'), ...starts.map(({ start }) => insert(start, ' ')));
    cursor.problems.error('unknown-word', spanOf(word), message, spaces);
  }
  return pieces !== null;
}

/** Takes the text up to the line's next instruction, and gives it one error. */
export function reportStray(cursor: Cursor): void {
  if (cursor.current.text.startsWith('/*')) return reportBlockComment(cursor);
  const { text } = cursor;
  const first = cursor.take();
  let hasWord = first.kind === 'word';
  const isSentence = hasWord && startsSentence(text, first.start);
  for (let taken = 1; taken < MOST_TOKENS_IN_STRETCH && continuesStretch(cursor, hasWord, isSentence); taken++) {
    if (cursor.take().kind === 'word') hasWord = true;
  }
  const span = cursor.spanFrom(first);
  const written = textOf(text, span);
  const isOneWord = hasWord && cursor.previous === first;
  const removal = fix(t('Remove {written}', { written: quoted(written) }), remove(text, span));
  const comment = makeComment(text, span, written);
  const holdsMove = DIRECTION_WORD.test(written);

  if (isOneWord) {
    const message = t("{written} isn't an instruction. Try Left, Right, Up, Down, Cond, Loop or Function.", {
      written: quoted(written),
    });
    cursor.problems.error('unknown-word', span, message, ...(holdsMove ? [comment, removal] : [removal, comment]));
  } else if (first.kind === 'path' && holdsMove && written.length <= LONGEST_QUOTED_CODE) {
    const unquote = fix(t('Remove the quotes'), replaceWords(text, span, withoutQuotes(written)));
    cursor.problems.error(
      'unexpected-text',
      span,
      t('Instructions have no quotes around them. Remove the quotes.'),
      unquote,
      comment,
    );
  } else if (/\p{L}{2}/u.test(written)) {
    const message = t("{written} isn't an instruction. To keep it as a note, put // before it.", {
      written: quoted(written),
    });
    cursor.problems.error(first.kind === 'word' ? 'unknown-word' : 'unexpected-text', span, message, comment, removal);
  } else {
    const message = t("{written} doesn't belong here. Remove it, or put // before it to make a comment.", {
      written: quoted(written),
    });
    cursor.problems.error('unexpected-text', span, message, removal, comment);
  }
}

/** Quotes between two instructions leave a space, and those inside one leave nothing. */
function withoutQuotes(written: string): string {
  const isBetweenWords = (at: number): boolean =>
    ENDS_IN_KEYWORD.test(written.slice(Math.max(0, at - LONGEST_KEYWORD), at).replace(QUOTES, '')) &&
    /\p{L}/u.test(written.charAt(at + 1));
  return written.replace(QUOTES, (_, at: number) => (isBetweenWords(at) ? ' ' : '')).trim();
}

/** True where nearly all the rest of the line is everyday words, as in "Go right to the star". */
function startsSentence(text: string, start: number): boolean {
  const [line] = text.slice(start, start + LONGEST_SENTENCE).split(/[\r\n#]|\/\//);
  const words = line.match(/\p{L}+/gu) ?? [];
  return !/[{｛]/.test(line) && words.filter((word) => DIRECTION_WORD.test(word)).length * 3 < words.length;
}

function continuesStretch(cursor: Cursor, isInProse: boolean, isSentence: boolean): boolean {
  const { current } = cursor;
  if (!cursor.isOnSameLine || current.text.startsWith('/*') || piecesOf(current)) return false;
  if (current.kind === 'path') return isInProse || !DIRECTION_WORD.test(current.text);
  const keyword = isInProse ? likelyKeywordOf(current) : keywordOf(current);
  if (keyword === undefined) return true;
  if (isSentence && keyword !== 'with' && /^[a-z]+$/.test(current.text)) return true;
  if (!isInProse || isDirection(keyword) || current.text === 'Function') return false;
  // "with" and "loop" are everyday words too, so they count only if code follows them.
  const next = cursor.peek();
  if (!cursor.areOnOneLine(current, next)) return true;
  return !(isOpener(next) || next.kind === 'number' || next.kind === 'path' || likelyKeywordOf(next));
}

/** Code that follows on the line moves to the next, so that the comment does not swallow it. */
function makeComment(text: string, span: Span, words: string): Fix {
  END_OF_LINE.lastIndex = span.end;
  const endsLine = END_OF_LINE.test(text);
  const comment = words.replace(/(^|\r\n?|\n)[ \t]*/g, '$1// ').replace(/ (?=[\r\n]|$)/g, '');
  const before = /\S/.test(text.charAt(span.start - 1)) ? ' ' : '';
  const end = span.end + Number(!endsLine && text[span.end] === ' ');
  return fix(
    t('Make it a comment'),
    replace({ start: span.start, end }, before + comment + (endsLine ? '' : lineEndingOf(text))),
  );
}

function reportBlockComment(cursor: Cursor): void {
  const { text, current } = cursor;
  const rest = text.slice(current.start, current.start + LONGEST_BLOCK_COMMENT);
  const close = rest.indexOf('*/', 2);
  const token = cursor.takeUpTo(current.start + (close < 0 ? rest.search(/[\r\n]|$/) : close + 2));
  const words = token.text.slice(2, close < 0 ? undefined : -2).trim();
  const message = t('A comment starts with // and runs to the end of its line. Use that in place of /* and */.');
  cursor.problems.error('unexpected-text', spanOf(token), message, makeComment(text, token, words));
}
