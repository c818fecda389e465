import { refuseIfTooLarge } from '../../common/limits';
import { fix, ProblemList } from '../../common/problem';
import { insert, lineEndingOf, remove, type Span, spanOver, START_OF_TEXT } from '../../common/text';
import { addEnd, reportMissingEnds } from './missing-ends';
import { isAction, kindOf, type Opener, testOf } from './keywords';
import { scan } from './lexer';
import { warnOfIdleLoops } from './never-acts';
import { type BlockStatement, MAX_DEPTH, type ParsedProgram, type Statement, type Word } from './syntax';

type Tree = Pick<ParsedProgram, 'begin' | 'body' | 'end'>;

const NO_TREE: Tree = { begin: null, body: [], end: null };

/** Never fails: it gives what it could read, and all the problems. */
export function parseProgram(text: string): ParsedProgram {
  const problems = new ProblemList();
  const refusal = refuseIfTooLarge(text);
  if (refusal) problems.add(refusal);
  const scanned = refusal ? null : scan(text, problems);
  const tree = scanned ? readTree(text, scanned.words, problems) : NO_TREE;
  const isValid = problems.errorCount === 0;
  if (isValid) warnOfIdleLoops(text, tree.body, problems);
  return { words: [], comments: [], ...scanned, ...tree, problems: problems.toArray(), isValid };
}

const spanOf = ({ start, end }: Span): Span => ({ start, end });

function readTree(text: string, words: readonly Word[], problems: ProblemList): Tree {
  const lineEnd = lineEndingOf(text);
  if (words.length === 0) {
    const gap = /[^\r\n]/.test(text.slice(-1)) ? lineEnd : '';
    const start = fix('Add BEGIN and END', insert(text.length, `${gap}BEGIN${lineEnd}END${lineEnd}`));
    problems.error('empty-program', START_OF_TEXT, 'There is no program here yet. Start with BEGIN and END.', start);
    return NO_TREE;
  }
  const last = words[words.length - 1];
  const begin = words.find(({ keyword }) => keyword === 'BEGIN') ?? null;
  const first = words.find(({ keyword }) => keyword !== null) ?? words[0];
  if (first !== begin) {
    const edits = [insert(first.start, `BEGIN${lineEnd}`), ...(begin ? [remove(text, begin)] : [])];
    problems.error('missing-begin', spanOf(first), 'A program starts with BEGIN.', fix('Start with BEGIN', ...edits));
  }

  const body: Statement[] = [];
  const open: { keyword: Opener; opener: Span; body: Statement[] }[] = [];
  const closed: BlockStatement[] = [];
  /** Each `END` with no block open, of which there should be one. */
  const outerEnds: Span[] = [];
  let lastOfBody = -1;
  const add = (statement: Statement): void => {
    (open.at(-1)?.body ?? body).push(statement);
    lastOfBody = statement.span.end;
  };
  const close = (end: Span | null): void => {
    const [{ keyword, opener, body }] = open.splice(-1);
    const span = spanOver(opener, end ?? last);
    const block = { kind: kindOf(keyword), test: testOf(keyword), body, span, opener, end };
    closed.push(block);
    add(block);
  };

  for (const word of words) {
    const { keyword } = word;
    const span = spanOf(word);
    if (keyword === null || word === begin) continue;
    if (keyword === 'BEGIN') {
      const removal = fix('Remove this BEGIN', remove(text, span));
      problems.error('extra-begin', span, 'A program has only one BEGIN, at the very start.', removal);
    } else if (keyword === 'END') {
      if (open.length > 0) close(span);
      else outerEnds.push(span);
    } else if (isAction(keyword)) {
      add({ kind: 'action', action: keyword, span });
    } else if (open.push({ keyword, opener: span, body: [] }) > MAX_DEPTH) {
      problems.error('too-deep', span, `IFs and WHILEs can go ${MAX_DEPTH} deep inside each other, and no deeper.`);
      return NO_TREE;
    }
  }

  const unclosed = open.map(({ opener }) => opener).reverse();
  while (open.length > 0) close(null);
  if (outerEnds.length === 0) unclosed.push(spanOf(begin ?? first));
  reportMissingEnds(text, words, unclosed, closed, problems);

  const end = outerEnds.find(({ start }) => start >= lastOfBody) ?? null;
  for (const extra of outerEnds) {
    if (extra === end) continue;
    const removal = fix('Remove this END', remove(text, extra));
    const move = (): typeof removal => fix('Move END to the end', ...removal.edits, ...addEnd(text, first, last).edits);
    const message =
      extra.start < lastOfBody
        ? 'This END closes the program, but there is more after it.'
        : 'This END has nothing left to close.';
    problems.error('extra-end', extra, message, !end && extra === outerEnds.at(-1) ? move() : removal);
  }
  return { begin: begin && spanOf(begin), body, end };
}
