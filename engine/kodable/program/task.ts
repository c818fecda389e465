import { type Token, tokenReader } from './lexer';

const TWO_EMPTY_LINES = /\n[^\n]*\n[^\n]*\n/;

function headOf(text: string): { comments: Token[]; end: number } {
  const comments: Token[] = [];
  const next = tokenReader(text);
  for (let token = next(), before = token; ; before = token, token = next()) {
    const isOfLoad = token.kind === 'path' || token.text.toLowerCase() === 'load';
    const isApart = TWO_EMPTY_LINES.test(text.slice(before.end, token.start));
    if (isApart || (token.kind !== 'comment' && !isOfLoad)) return { comments, end: token.start };
    if (!isOfLoad) comments.push(token);
  }
}

/** The comments before a program's first instruction. Two empty lines end them. */
export const leadingComments = (text: string): Token[] => headOf(text).comments;

/** A program as it is written, from its first instruction on. */
export const codeOf = (text: string): string => text.slice(headOf(text).end).trimEnd();

/** A lesson's text: its starter's leading comments, as one paragraph. Empty if there are none. */
export const taskOf = (text: string): string =>
  leadingComments(text)
    .map((comment) => comment.text.replace(/^[/#]+/, ''))
    .join(' ')
    .replace(/\s+/g, ' ')
    .trim();

/** A line of up to this many letters fits an editor that has the preview beside it. */
const LINE = /\S.{0,45}(?= |$)|\S+/g;

/** A starter with the words of its task changed, one sentence to a line. It is untouched if they stay the same. */
export function rewordTask(starter: string, reword: (task: string) => string): string {
  const task = reword(taskOf(starter));
  if (task === taskOf(starter)) return starter;
  const lines = task.split(/(?<=[.!?؟]) (?![!?])/).flatMap((sentence) => sentence.match(LINE) ?? []);
  return starter.replace(/^(?:\/\/.*\r?\n)+/, () => lines.map((line) => `// ${line}\n`).join(''));
}
