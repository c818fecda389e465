import { type Fix, fix, type ProblemList } from '../../common/problem';
import type { Span } from '../../common/text';
import { isOpener } from './keywords';
import { indentBefore, insertLines } from './lines';
import type { BlockStatement, Word } from './syntax';

/** Adds the `END` of `opener` under `last`. */
export const addEnd = (text: string, opener: Span, last: Span): Fix =>
  fix('Add END', insertLines(text, last.end, [`${indentBefore(text, opener.start) ?? ''}END`]));

/**
 * Reports each opener that is left without an `END`. The count alone blames the outermost, whose `END` was taken by an
 * inner block; where the indentation shows which block that was, it is blamed instead.
 */
export function reportMissingEnds(
  text: string,
  words: readonly Word[],
  unclosed: readonly Span[],
  closed: readonly BlockStatement[],
  problems: ProblemList,
): void {
  const report = (opener: Span, last: Span): void => {
    const keyword = words.find(({ start }) => start === opener.start)?.keyword;
    const message = `${keyword && isOpener(keyword) ? keyword : 'The program'} needs an END to close it.`;
    problems.error('missing-end', opener, message, addEnd(text, opener, last));
  };
  const columnOf = (span: Span | null): number => (span && indentBefore(text, span.start)?.length) ?? NaN;
  const thief = unclosed.length === 1 && closed.find(({ opener, end }) => columnOf(end) < columnOf(opener));
  if (thief) {
    const column = columnOf(thief.opener);
    const outside = words.findIndex((word) => word.start > thief.opener.start && columnOf(word) <= column);
    report(thief.opener, words[outside - 1]);
  } else {
    for (const opener of unclosed) report(opener, words[words.length - 1]);
  }
}
