import { locator, type Span, touches } from '../../engine/common/text';
import { compile, describeKeyword, type ParsedProgram, statementAt, type Word } from '../../engine/droids';

/** What a word does, and the code that it compiles to. */
export function hoverAt(text: string, program: ParsedProgram, offset: number): { span: Span; markdown: string } | null {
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
