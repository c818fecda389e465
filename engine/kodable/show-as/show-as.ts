import { isError } from '../../common/problem';
import { locator, type Span } from '../../common/text';
import { t } from '../../common/translation';
import { printableLines } from '../../common/words';
import { colourName } from '../map/tiles';
import { printLoad } from '../program/print';
import type { InstructionSyntax, LoadSyntax, MoveSyntax, ParsedProgram } from '../program/syntax';
import { CODE_STYLES, type CodeLanguage, type CodeStyle } from './code-languages';
import { remarksOf } from './remarks';

/** One line of a program in another programming language. */
export interface CodeLine {
  /** With its indentation. It never holds a user's text. */
  readonly code: string;
  /** With its mark, or empty. */
  readonly comment: string;
  /** The part of the Kodable text that it stands for. */
  readonly source?: Span;
}

export interface ShownCode {
  /** A heading, and the functions that moves call. */
  readonly preamble: readonly CodeLine[];
  /** The learner's own function and instructions. */
  readonly body: readonly CodeLine[];
}

const BLANK: CodeLine = { code: '', comment: '' };
const isBlank = ({ code, comment }: CodeLine): boolean => !code && !comment;

/** A program as a beginner would write it in that language. With errors it shows what could be read, and says so. */
export function showAs(language: CodeLanguage, text: string, program: ParsedProgram): ShownCode {
  const style = CODE_STYLES[language];
  const { load, instructions, definition, definitionSpan } = program;
  const nodes = [
    ...instructions.flatMap((node): InstructionSyntax[] => (node.kind === 'loop' ? [node, ...node.body] : [node])),
    ...(definition ?? []),
  ];
  const spans = [load?.span, definitionSpan, ...nodes.map(({ span }) => span)].filter((span) => !!span);
  // A text of which nothing could be read may be huge, or no program at all.
  const remarks = remarksOf(program.isValid || spans.length > 0 ? text : '', spans);

  const above = (start: number, indent = ''): CodeLine[] =>
    (remarks.get(start)?.above ?? []).map((words) => (words === null ? BLANK : commentLine(style, words, indent)));
  const line = (code: string, source: Span, indent = ''): CodeLine[] => {
    const beside = remarks.get(source.start)?.beside;
    return [
      ...above(source.start, indent),
      { code: indent + code, comment: beside ? commentOf(style, beside) : '', source },
    ];
  };
  const block = (opening: string, source: Span, moves: readonly MoveSyntax[]): CodeLine[] => [
    ...line(opening, source),
    ...moves.flatMap((move) => line(codeOf(style, move), move.span, style.indent)),
    ...plain(moves.length === 0 && style.emptyBlock ? [style.indent + style.emptyBlock] : []),
    ...plain(style.blockEnd ? [style.blockEnd] : []),
  ];
  const linesFor = (node: InstructionSyntax): CodeLine[] =>
    node.kind === 'loop'
      ? block(style.loop(node.count), node.span, node.body)
      : line(node.kind === 'call' ? style.call : codeOf(style, node), node.span);

  const loadLines = ({ span, path }: LoadSyntax): CodeLine[] => [
    ...above(span.start),
    commentLine(style, `${printLoad(path)}  ${remarks.get(span.start)?.beside ?? ''}`),
  ];

  const moves = nodes.filter((node) => node.kind === 'move');
  return {
    preamble: paragraphs(
      headingOf(style, text, program),
      plain(moves.some(({ colour }) => !colour) ? style.rollDefinition : []),
      plain(moves.some(({ colour }) => colour) ? style.turnDefinition : []),
    ),
    body: paragraphs(definitionSpan ? block(style.definition, definitionSpan, definition ?? []) : [], [
      ...(load ? loadLines(load) : []),
      ...instructions.flatMap(linesFor),
      ...above(text.length),
    ]),
  };
}

/** The text of a file that runs. */
export const printCode = ({ preamble, body }: ShownCode): string =>
  paragraphs(preamble, body)
    .map((line) => `${line.code}${gapIn(line)}${line.comment}\n`)
    .join('');

/** The spaces between a line's code and its comment. */
export const gapIn = ({ code, comment }: CodeLine): string => (code.trim() && comment ? '  ' : '');

const codeOf = (style: CodeStyle, { direction, colour }: MoveSyntax): string =>
  colour ? style.turn(colourName(colour), direction) : style.roll(direction);

const plain = (lines: readonly string[]): CodeLine[] => lines.map((code) => ({ code, comment: '' }));

/** JavaScript ends a comment at Unicode's line and paragraph separators too. */
const commentOf = ({ commentMark }: CodeStyle, words: string): string =>
  `${commentMark} ${printableLines(words.replace(/[\n\u2028\u2029]/g, ' '))}`.trimEnd();

const commentLine = (style: CodeStyle, words: string, indent = ''): CodeLine => ({
  code: indent,
  comment: commentOf(style, words),
});

/** Always two lines, so that the code below stays still while a word is half typed. */
function headingOf(style: CodeStyle, text: string, { problems }: ParsedProgram): CodeLine[] {
  const error = problems.find(isError);
  const lines = error
    ? [t('Line {line} of your program has a mistake.', { line: locator(text)(error.span.start).line }), error.message]
    : [t('Your Kodable program in {language}.', { language: style.name }), t('Run it, and it prints the moves.')];
  // In a file's first two lines, Python would take "coding: fun" for the name of an encoding.
  return lines.map((words) => commentLine(style, words.replace(/coding(?=[:=])/g, '$& ')));
}

/** Puts one empty line between the groups that have something in them. */
function paragraphs(...groups: (readonly CodeLine[])[]): CodeLine[] {
  const lines = groups.flatMap((group) => [...group, BLANK]);
  return lines.filter((line, index) => !isBlank(line) || (index > 0 && !isBlank(lines[index - 1]))).slice(0, -1);
}
