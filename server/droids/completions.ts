import { CompletionItemKind } from 'vscode-languageserver';
import { touches } from '../../engine/common/text';
import { describeKeyword, isAction, keywordsAt, parseProgram } from '../../engine/droids';
import type { Completion } from '../common/language';

const WORD_CHARACTER = /[\p{L}\p{Pd}]/u;

/** The keywords that may stand at the cursor. A block brings its `END`, unless one is already waiting for it. */
export function completionsAt(text: string, offset: number): Completion[] {
  let [start, end] = [offset, offset];
  while (WORD_CHARACTER.test(text.charAt(start - 1))) start--;
  while (WORD_CHARACTER.test(text.charAt(end))) end++;
  if (/\S/.test(text.charAt(start - 1))) return [];

  // Without the word being typed, whose likeliest meaning would otherwise count.
  const program = parseProgram(text.slice(0, start) + ' '.repeat(end - start) + text.slice(end));
  if (program.comments.some((comment) => comment.start < offset && touches(comment, offset))) return [];
  const hasSpareEnd = program.begin
    ? program.problems.some(({ code }) => code === 'extra-end')
    : program.words.length > 0;
  return keywordsAt(program, start).map((keyword) => ({
    label: keyword,
    kind: isAction(keyword) ? CompletionItemKind.Function : CompletionItemKind.Keyword,
    span: { start, end },
    snippet: isAction(keyword) || keyword === 'END' || hasSpareEnd ? undefined : `${keyword}\n\t$0\nEND`,
    documentation: describeKeyword(keyword),
  }));
}
