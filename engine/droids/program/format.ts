import { lineEndingOf, type Span, textOf } from '../../common/text';
import { isAction } from './keywords';
import { INDENT } from './lines';
import { parseProgram } from './parse';
import type { Word } from './syntax';

/**
 * One word a line in the standard spelling, with blocks indented. Comments, single blank lines and the kind of line end
 * are kept. A text with errors comes back unchanged.
 */
export function formatProgram(text: string, indent = INDENT): string {
  const { words, comments, isValid } = parseProgram(text);
  if (!isValid) return text;
  const tokens: (Span & Partial<Word>)[] = [...words, ...comments].sort((a, b) => a.start - b.start);
  const lines: string[] = [];
  let depth = 0;
  let done = 0;
  for (const token of tokens) {
    const { keyword } = token;
    const breaks = text.slice(done, token.start).match(/\r\n?|\n/g)?.length ?? 0;
    const written = keyword ?? textOf(text, token).trimEnd();
    done = token.end;
    if (!keyword && breaks === 0 && lines.length > 0) {
      lines[lines.length - 1] += ` ${written}`;
      continue;
    }
    if (breaks > 1 && lines.length > 0) lines.push('');
    if (keyword === 'END') depth--;
    lines.push(indent.repeat(depth) + written);
    if (keyword && keyword !== 'END' && !isAction(keyword)) depth++;
  }
  return [...lines, ''].join(lineEndingOf(text));
}
