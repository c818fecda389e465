import { type Token, tokenReader } from './lexer';

const TWO_EMPTY_LINES = /\n[^\n]*\n[^\n]*\n/;

const REST_OF_LINE = /[^\S\r\n]*(?:\r\n?|\n|$)/y;

/** The comments and the `load` line at the top. The lines that hold nothing else stop at `linesEnd`. */
function headOf(text: string): { comments: Token[]; linesEnd: number; end: number } {
  const comments: Token[] = [];
  const next = tokenReader(text);
  for (let token = next(), before = token, linesEnd = 0; ; before = token, token = next()) {
    const isOfLoad = token.kind === 'path' || token.text.toLowerCase() === 'load';
    const isApart = TWO_EMPTY_LINES.test(text.slice(before.end, token.start));
    if (isApart || (token.kind !== 'comment' && !isOfLoad)) return { comments, linesEnd, end: token.start };
    if (!isOfLoad) comments.push(token);
    REST_OF_LINE.lastIndex = token.end;
    if (REST_OF_LINE.test(text)) linesEnd = REST_OF_LINE.lastIndex;
  }
}

/** The whole lines of a program's leading comments and its `load`, as they are written. */
export const taskLinesOf = (text: string): string => text.slice(0, headOf(text).linesEnd);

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
