import { insert, isLineBreak, lineEndingOf, type TextEdit } from '../../common/text';

export const INDENT = '  ';

/** The white space before a word, or null if the word is not the first on its line. */
export function indentBefore(text: string, offset: number): string | null {
  let start = offset;
  while (start > 0 && /[^\S\r\n]/.test(text[start - 1])) start--;
  return start === 0 || isLineBreak(text[start - 1]) ? text.slice(start, offset) : null;
}

/** Puts lines under the word that ends at `offset`. A comment after that word stays with it. */
export function insertLines(text: string, offset: number, lines: readonly string[]): TextEdit {
  const restOfLine = /[^\S\r\n]*(?:\/\/[^\r\n]*)?(?=[\r\n]|$)/y;
  restOfLine.lastIndex = offset;
  const lineEnd = lineEndingOf(text);
  return insert(restOfLine.test(text) ? restOfLine.lastIndex : offset, lines.map((line) => lineEnd + line).join(''));
}
