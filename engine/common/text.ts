/** A half-open range of UTF-16 offsets into a text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface TextEdit {
  readonly span: Span;
  readonly newText: string;
}

/** A place as users read it: both numbers count from 1. */
export interface LineColumn {
  readonly line: number;
  readonly column: number;
}

export const START_OF_TEXT: Span = { start: 0, end: 0 };

export const spanOver = (first: Span, last: Span): Span => ({ start: first.start, end: last.end });

/** True at both edges too, because a cursor just after a word is still on it. */
export const touches = (span: Span, offset: number): boolean => span.start <= offset && offset <= span.end;

export const overlaps = (a: Span, b: Span): boolean => a.start <= b.end && b.start <= a.end;

export const textOf = (text: string, span: Span): string => text.slice(span.start, span.end);

export const replace = (span: Span, newText: string): TextEdit => ({
  span: { start: span.start, end: span.end },
  newText,
});

export const insert = (offset: number, newText: string): TextEdit => ({
  span: { start: offset, end: offset },
  newText,
});

/** Removes a span with the spaces that it would leave dangling, and its line if nothing else is on it. */
export function remove(text: string, span: Span): TextEdit {
  let { start, end } = span;
  while (start > 0 && isInlineSpace(text[start - 1])) start--;
  while (end < text.length && isInlineSpace(text[end])) end++;
  const opensLine = start === 0 || isLineBreak(text[start - 1]);
  const closesLine = end === text.length || isLineBreak(text[end]);
  if (opensLine && closesLine) end = Math.min(text.length, end + (text.startsWith('\r\n', end) ? 2 : 1));
  else if (opensLine || !closesLine) start = span.start;
  const wouldJoinWords = isWordCharacter(text[start - 1]) && isWordCharacter(text[end]);
  return replace({ start, end }, wouldJoinWords ? ' ' : '');
}

/** Replaces a span, with a space on any side where the new text would touch a word or a closing brace. */
export function replaceWords(text: string, span: Span, words: string): TextEdit {
  const before = words && (isWordCharacter(text[span.start - 1]) || text[span.start - 1] === '}') ? ' ' : '';
  return replace(span, before + words + (isWordCharacter(text[span.end]) ? ' ' : ''));
}

/** Half of a surrogate pair may be half of a letter. */
const isWordCharacter = (character = ''): boolean => /[\p{L}\p{Mn}\p{Nd}\p{Cs}_]/u.test(character);

/** Writes the digits of any script as 0 to 9. */
export const withPlainDigits = (text: string): string =>
  text.replace(/[^\P{Nd}0-9]/gu, (digit) => {
    // Unicode keeps each script's ten digits together and in order, and some tens side by side.
    const point = digit.codePointAt(0) ?? 0;
    let before = 0;
    while (/\p{Nd}/u.test(String.fromCodePoint(point - before - 1))) before++;
    return String(before % 10);
  });

/** Applies edits that all refer to the given text and do not overlap. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let result = '';
  let done = 0;
  for (const { span, newText } of edits.toSorted((a, b) => a.span.start - b.span.start || a.span.end - b.span.end)) {
    result += text.slice(done, span.start) + newText;
    done = span.end;
  }
  return result + text.slice(done);
}

/** The smallest single edit between two texts, which leaves the cursor and the rest of the file alone. */
export function editsBetween(before: string, after: string): TextEdit[] {
  if (before === after) return [];
  const shared = Math.min(before.length, after.length);
  let head = 0;
  while (head < shared && before[head] === after[head]) head++;
  if (splitsPair(before, head) || splitsPair(after, head)) head--;
  let tail = 0;
  while (tail < shared - head && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  if (tail > 0 && (splitsPair(before, before.length - tail) || splitsPair(after, after.length - tail))) tail--;
  return [replace({ start: head, end: before.length - tail }, after.slice(head, after.length - tail))];
}

/** Editors have no position inside a CRLF or a surrogate pair. */
function splitsPair(text: string, offset: number): boolean {
  return offset > 0 && (text.startsWith('\r\n', offset - 1) || (text.codePointAt(offset - 1) ?? 0) > 0xffff);
}

export const isLineBreak = (character: string): boolean => character === '\n' || character === '\r';

const isInlineSpace = (character: string): boolean => !isLineBreak(character) && /\s/.test(character);

export const lineEndingOf = (text: string): string => /\r\n?|\n/.exec(text)?.[0] ?? '\n';

/** Line ends don't count, since an editor evens them out when it opens a file. */
export const isSameText = (a: string, b: string): boolean => a.replace(/\r\n?/g, '\n') === b.replace(/\r\n?/g, '\n');

/** Each line's span, without its line end. */
export function* linesOf(text: string): Generator<Span> {
  let start = 0;
  for (const lineEnd of text.matchAll(/\r\n?|\n/g)) {
    yield { start, end: lineEnd.index };
    start = lineEnd.index + lineEnd[0].length;
  }
  yield { start, end: text.length };
}

/** The index of the last of the rising values that is at most `value`, or -1. */
export function lastAtMost(rising: ArrayLike<number>, value: number): number {
  let low = -1;
  let high = rising.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (rising[middle] <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Returns a function that turns offsets of this text into lines and columns. */
export function locator(text: string): (offset: number) => LineColumn {
  const starts = [0];
  // Lines are found only as far as they are asked for, since a huge file's problems are usually near its top.
  let scanned = 0;
  return (offset) => {
    for (; scanned < offset; scanned++) {
      const character = text[scanned];
      if (character === '\n' || (character === '\r' && text[scanned + 1] !== '\n')) starts.push(scanned + 1);
    }
    const index = lastAtMost(starts, offset);
    return { line: index + 1, column: offset - starts[index] + 1 };
  };
}
