import { applyEdits, insert, lineEndingOf, remove, replace, type Span, type TextEdit, textOf } from '../../common/text';
import { commentsIn, type Token, tokenReader } from '../program/lexer';
import { printDefinition, printInstruction } from '../program/print';
import type { Instruction, Move } from '../program/program';
import { appendLine } from '../program/rewrite';
import type { LoadSyntax, ParsedProgram } from '../program/syntax';

export interface Ending {
  /** How many leading instructions stay as they are written. They must be free of errors. */
  readonly kept: number;
  readonly added: readonly Instruction[];
  readonly definition: readonly Move[] | null | 'as-written';
}

interface Stretch {
  readonly role: 'unwanted' | 'old-definition';
  readonly start: number;
  end: number;
}

const isInside = (inner: Span, outer: Span | null | undefined): boolean =>
  !!outer && outer.start <= inner.start && inner.end <= outer.end;

const isSolid = (text: string, offset: number): boolean => /\S/.test(text.charAt(offset));

/** Gives a text, even a broken one, a new ending. Its `load` line, comments and kept instructions stay. */
export function withEnding(text: string, parsed: ParsedProgram, ending: Ending): string {
  const { definition } = ending;
  const stretches = stretchesToChange(text, parsed, ending);
  const earliest = parsed.instructions[ending.kept - 1]?.span.end ?? parsed.load?.span.end ?? 0;
  const latest = (definition && parsed.definitionSpan?.start) ?? Infinity;
  const hasWords = ending.added.length > 0;
  const home = stretches.find(
    ({ role, start }) => hasWords && role === 'unwanted' && start >= earliest && start < latest,
  );
  const oldDefinition = stretches.find(({ role }) => role === 'old-definition');
  const newDefinition = definition && definition !== 'as-written' ? printDefinition(definition) : null;
  const words = ending.added.map(printInstruction);

  const edits = stretches.map((stretch) => {
    if (stretch === home) return spacedOut(text, stretch, words.join(' '));
    return stretch === oldDefinition && newDefinition ? spacedOut(text, stretch, newDefinition) : cut(text, stretch);
  });
  const insertion = hasWords && !home ? insertWords(text, parsed, ending.kept, words, latest) : null;
  const lastLines = [hasWords && !home && !insertion && words.join(' '), !oldDefinition && newDefinition];
  return lastLines.reduce<string>(
    (result, line) => (line ? applyEdits(result, [appendLine(result, line)]) : result),
    applyEdits(text, insertion ? [insertion, ...edits] : edits),
  );
}

/** The runs of code that go. A comment splits a run, and so stays. */
export function stretchesToChange(
  text: string,
  parsed: ParsedProgram,
  { kept, definition }: Omit<Ending, 'added'>,
): Stretch[] {
  const { instructions, load, definitionSpan } = parsed;
  const keptSpan = kept > 0 ? { start: instructions[0].span.start, end: instructions[kept - 1].span.end } : null;
  const roleOf = (token: Token): Stretch['role'] | null => {
    if (isInside(token, keptSpan) || isInside(token, load?.span)) return null;
    if (!definition || !isInside(token, definitionSpan)) return 'unwanted';
    return definition === 'as-written' ? null : 'old-definition';
  };

  const stretches: Stretch[] = [];
  const next = tokenReader(text);
  let open = null as Stretch | null;
  let isAfterKept = false;
  for (let token = next(); token.kind !== 'end'; token = next()) {
    const role: Stretch['role'] | null =
      token.kind === 'comment' || (token.kind === ',' && isAfterKept) ? null : roleOf(token);
    if (token.kind !== 'comment') isAfterKept = role === null;
    if (role === null) open = null;
    else if (open?.role === role) open.end = token.end;
    else stretches.push((open = { role, start: token.start, end: token.end }));
  }
  return stretches;
}

/** Replaces a span, and keeps the new words apart from whatever touched it. */
function spacedOut(text: string, span: Span, words: string): TextEdit {
  const [before, after] = [span.start - 1, span.end].map((offset) => (isSolid(text, offset) ? ' ' : ''));
  return replace(span, before + words + after);
}

/** Removes a span without joining its neighbours into one word. */
function cut(text: string, span: Span): TextEdit {
  const edit = remove(text, span);
  return isSolid(text, edit.span.start - 1) && isSolid(text, edit.span.end) ? replace(edit.span, ' ') : edit;
}

/** After the last kept instruction, or else before the definition. Null if there is neither. */
function insertWords(
  text: string,
  { instructions }: ParsedProgram,
  kept: number,
  words: readonly string[],
  definitionStart: number,
): TextEdit | null {
  const lineEnding = lineEndingOf(text);
  if (kept === 0) return definitionStart === Infinity ? null : insert(definitionStart, words.join(' ') + lineEnding);
  const { start, end } = instructions[kept - 1].span;
  const gap = kept > 1 ? text.slice(instructions[kept - 2].span.end, start) : '';
  const lineStart = Math.max(gap.lastIndexOf('\n'), gap.lastIndexOf('\r')) + 1;
  const restOfLine = /^[ \t]*(?:(?:\/\/|#)[^\r\n]*)?(?=[\r\n]|$)/.exec(text.slice(end));
  // A program with a line for each instruction goes on that way.
  if (lineStart === 0 || !restOfLine)
    return insert(end, ` ${words.join(' ')}${/^\w/.test(text.slice(end)) ? ' ' : ''}`);
  const indent = gap.slice(lineStart);
  return insert(end + restOfLine[0].length, words.map((word) => lineEnding + indent + word).join(''));
}

/** Spells the `load` line properly, and puts it before all other code. */
export function withLoadMended(text: string, load: LoadSyntax): string {
  const path = textOf(text, load.pathSpan);
  const lineEnding = lineEndingOf(text);
  const words = path.includes('"') ? `load '${path}'` : `load "${path}"`;
  const comments = commentsIn(text, { start: load.span.start, end: load.pathSpan.start });
  const line = comments.length > 0 ? `${words} ${comments.join(lineEnding)}` : words;
  const next = tokenReader(text);
  let first = next();
  while (first.kind === 'comment') first = next();
  if (first.start !== load.span.start)
    return applyEdits(text, [insert(first.start, line + lineEnding), cut(text, load.span)]);
  if (comments.length === 0) return applyEdits(text, [replace(load.span, line)]);
  const rest = text.slice(load.span.end).replace(/^[ \t]*(\r\n?|\n)?/, lineEnding);
  return text.slice(0, load.span.start) + line + rest;
}
