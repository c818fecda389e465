import { CompletionItemKind } from 'vscode-languageserver';
import { perSource } from '../../app/common/source';
import { DROID_LANGUAGE, DroidCommand } from '../../app/droids/language';
import { editsBetween, locator, type Span, touches } from '../../engine/common/text';
import type { ParsedProgram, Word } from '../../engine/droids';
import {
  allStatements,
  compile,
  describeKeyword,
  formatProgram,
  isAction,
  keywordsAt,
  parseProgram,
  statementAt,
} from '../../engine/droids';
import type { GameService } from '../common/game';
import type { Completion, Language } from '../common/language';

const programOf = perSource(({ text }) => parseProgram(text));

export function createService(): GameService {
  const language: Language = {
    check: (source) => programOf(source).problems,
    completions: (source, offset) => completionsAt(source.text, offset),
    hover: (source, offset) => hoverAt(source.text, programOf(source), offset),
    folds: (source) => foldsOf(source.text, programOf(source)),
    format: ({ text }, { insertSpaces, tabSize }) =>
      editsBetween(text, formatProgram(text, insertSpaces ? ' '.repeat(tabSize) : '\t')),

    lenses(source) {
      const { begin } = programOf(source);
      if (!begin) return [];
      return [
        { span: begin, title: 'Send to the arena', command: DroidCommand.sendToArena, arguments: [source.uri] },
        { span: begin, title: 'Show compiled code', command: DroidCommand.showCode, arguments: [source.uri] },
      ];
    },
  };
  return { languages: { [DROID_LANGUAGE]: language } };
}

/** Each fold stops on the line above its `END`, which stays in view. */
function foldsOf(text: string, { begin, body, end }: ParsedProgram): Span[] {
  const blocks = allStatements(body).filter((statement) => statement.kind !== 'action');
  return [{ opener: begin, end }, ...blocks].flatMap(({ opener, end }) => {
    if (!opener || !end) return [];
    let last = end.start;
    while (last > opener.end && /\s/.test(text[last - 1])) last--;
    return [{ start: opener.start, end: last }];
  });
}

/** What a word does, and the code that it compiles to. */
function hoverAt(text: string, program: ParsedProgram, offset: number): { span: Span; markdown: string } | null {
  const word = program.words.find((each) => touches(each, offset));
  if (!word?.keyword) return null;
  const meaning = (word.keyword === 'END' && describeEnd(text, program, word)) || describeKeyword(word.keyword);
  return { span: word, markdown: [`**${word.keyword}**`, meaning, ...describeCode(program, word)].join('\n\n') };
}

function describeEnd(text: string, program: ParsedProgram, { start }: Word): string | undefined {
  if (program.end?.start === start) return 'Closes the program. A droid that gets here starts again from BEGIN.';
  const block = statementAt(program, start);
  if (!block || block.kind === 'action') return undefined;
  const opener = `${block.kind.toUpperCase()}-next-is-${block.test}`;
  const then = block.kind === 'while' ? ' A droid that gets here goes back and looks again.' : '';
  return `Closes the ${opener} on line ${locator(text)(block.opener.start).line}.${then}`;
}

function describeCode(program: ParsedProgram, { start }: Word): string[] {
  if (!program.isValid) return [];
  const { code, spans } = compile(program);
  const address = spans.findIndex((span) => span.start === start);
  const own = code.filter((_, index) => spans[index].start === start);
  return address < 0 ? [] : [`Compiles to \`${own.join(' ')}\` at address ${address}.`];
}

const WORD_CHARACTER = /[\p{L}\p{Pd}]/u;

/** The keywords that may stand at the cursor. A block brings its `END`, unless one is already waiting for it. */
function completionsAt(text: string, offset: number): Completion[] {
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
