import {
  insert,
  isLineBreak,
  lineEndingOf,
  remove,
  replace,
  replaceWords,
  type Span,
  type TextEdit,
} from '../../common/text';
import { commentsIn, tokenReader } from './lexer';
import { printProgramLines } from './print';
import type { Program } from './program';
import type { ParsedProgram } from './syntax';

/** Puts other code, or none, in place of some instructions. The comments among them stay, after the new code. */
export function replaceCode(text: string, span: Span, code: string): TextEdit {
  const comments = commentsIn(text, span);
  if (comments.length === 0) return code ? replaceWords(text, span, code) : remove(text, span);
  const lineEnding = lineEndingOf(text);
  const lastEnding = isLineBreak(text.charAt(span.end)) ? '' : lineEnding;
  const { newText } = replaceWords(text, { start: span.start, end: text.length }, code && `${code} `);
  return replace(span, newText + comments.join(lineEnding) + lastEnding);
}

/** The stretches of text that are neither a comment nor the `load` line. */
function codeSpans(text: string, load: Span | undefined): Span[] {
  const spans: { start: number; end: number }[] = [];
  const next = tokenReader(text);
  let isInCode = false;
  for (let token = next(); token.kind !== 'end'; token = next()) {
    const isCode = token.kind !== 'comment' && !(load && token.start >= load.start && token.end <= load.end);
    if (isCode && isInCode) spans[spans.length - 1].end = token.end;
    else if (isCode) spans.push({ start: token.start, end: token.end });
    isInCode = isCode;
  }
  return spans;
}

/** Puts another program in place of a text's own, even a broken one. The `load` line and the comments stay. */
export function replaceProgram(text: string, parsed: ParsedProgram, program: Program): TextEdit[] {
  const lineEnding = lineEndingOf(text);
  const printed = printProgramLines(program).join(lineEnding);
  const spans = codeSpans(text, parsed.load?.span);
  const home = spans.find((span) => span.start >= (parsed.load?.span.end ?? 0));
  const edits = spans.map((span) => (span === home ? replace(span, printed) : remove(text, span)));
  return home ? edits : [...edits, appendLine(text, printed)];
}

/** Adds a line after all the text, and so never inside a closing comment. */
export function appendLine(text: string, line: string): TextEdit {
  const lineEnding = lineEndingOf(text);
  const isOnNewLine = text === '' || isLineBreak(text[text.length - 1]);
  return insert(text.length, (isOnNewLine ? '' : lineEnding) + line + lineEnding);
}
