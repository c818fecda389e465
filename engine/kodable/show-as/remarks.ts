import { lastAtMost, linesOf, type Span } from '../../common/text';
import { tokenReader } from '../program/lexer';

/** What a learner wrote around one part of a program. Comments come without their marks. */
export interface Remarks {
  /** Null stands for an empty line. */
  readonly above: (string | null)[];
  beside: string | null;
}

/**
 * Gives each comment to a part, by the offset at which the part starts; those after the last go under the text's length.
 * A comment that ends a line of several parts is about them all, so it goes above the first.
 */
export function remarksOf(text: string, parts: readonly Span[]): Map<number, Remarks> {
  const remarks = new Map<number, Remarks>();
  const starts = [...new Set(parts.map(({ start }) => start))].sort((a, b) => a - b);
  const of = (index: number): Remarks => {
    const start = starts.at(index) ?? text.length;
    const found = remarks.get(start) ?? { above: [], beside: null };
    remarks.set(start, found);
    return found;
  };

  const next = tokenReader(text);
  let token = next();
  for (const line of linesOf(text)) {
    const first = lastAtMost(starts, line.start - 1) + 1;
    if (token.start >= line.end && of(first).above.at(-1) !== null) of(first).above.push(null);
    for (; token.start < line.end; token = next()) {
      if (token.kind !== 'comment') continue;
      const words = token.text.replace(/^(\/+|#+) ?/, '').trimEnd();
      if (lastAtMost(starts, token.start) === first) of(first).beside = words;
      else of(first).above.push(words);
    }
  }
  return remarks;
}
