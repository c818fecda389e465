import { lineEndingOf, linesOf, replace, type Span, type TextEdit, textOf } from '../../common/text';
import type { MapLayout, RowLayout } from '../map/layout';
import { respell } from '../map/scan';
import { type Notation, TILE_CHARACTERS } from '../map/tiles';
import { tokenReader } from '../program/lexer';
import { printInstruction, printLoad } from '../program/print';
import type { InstructionSyntax, ParsedProgram } from '../program/syntax';

interface Piece {
  readonly span: Span;
  readonly text: string;
  readonly opensLine?: boolean;
}

const TWO_BREAKS = /(?:\r\n|\r(?!\n)|\n)[^\r\n]*[\r\n]/;

/** Keeps a byte-order mark, which some editors pass on as text. */
function fileOf(text: string, lines: readonly string[]): string {
  const lineEnding = lineEndingOf(text);
  return (text.startsWith('\ufeff') ? '\ufeff' : '') + lines.join(lineEnding) + (lines.length > 0 ? lineEnding : '');
}

/** A valid program in the one spelling that we print. Its comments and its own line breaks stay. */
export function formatProgram(text: string, program: ParsedProgram): string {
  const { load, instructions, definition, definitionSpan } = program;
  const pieceOf = (node: InstructionSyntax): Piece => ({ span: node.span, text: printInstruction(node) });
  const pieces: Piece[] = [
    ...(load ? [{ span: load.span, text: printLoad(load.path) }] : []),
    ...instructions.map((node, index) => ({ ...pieceOf(node), opensLine: index === 0 })),
    ...(definitionSpan
      ? [{ span: { ...definitionSpan, end: definitionSpan.start }, text: 'with', opensLine: true }]
      : []),
    ...(definition ?? []).map(pieceOf),
  ];

  const lines: string[] = [];
  let done = 0;
  let isLineClosed = true;
  const add = (piece: Piece, isComment: boolean): void => {
    const gap = text.slice(done, piece.span.start);
    if (lines.length > 0 && TWO_BREAKS.test(gap)) lines.push('');
    if (isLineClosed || piece.opensLine || /[\r\n]/.test(gap)) lines.push(piece.text);
    else lines[lines.length - 1] += ` ${piece.text}`;
    done = Math.max(done, piece.span.end);
    isLineClosed = isComment;
  };
  // Comments are merged in as they are read, since there may be millions.
  const next = tokenReader(text);
  let added = 0;
  for (let token = next(); token.kind !== 'end'; token = next()) {
    if (token.kind === 'comment') add({ span: token, text: token.text.trimEnd() }, true);
    else if (token.start === pieces.at(added)?.span.start) add(pieces[added++], false);
  }
  return fileOf(text, lines);
}

/** A valid map with one row on each line, in its own notation. If its first row is spaced out, all are. */
export function formatMap(text: string, { notation, tiles, rows }: MapLayout): string {
  const characters = TILE_CHARACTERS[notation];
  const isSpaced = /[\s,;]/.test(textOf(text, rows[0].span));
  const print = ({ first, length }: RowLayout): string =>
    Array.from(tiles.subarray(first, first + length), (tile) => characters[tile]).join(isSpaced ? ' ' : '');

  const lines: string[] = [];
  let next = 0;
  let isAfterBlank = false;
  for (const line of linesOf(text)) {
    const first = next;
    while (next < rows.length && rows[next].span.start < line.end) next++;
    const comment = /\/\/.*/s.exec(textOf(text, line))?.[0].trimEnd();
    if (first === next && !comment) {
      isAfterBlank = true;
      continue;
    }
    // A blank line would cut the picture in two.
    if (isAfterBlank && lines.length > 0 && (first === 0 || first === rows.length)) lines.push('');
    isAfterBlank = false;
    for (const row of rows.slice(first, next)) lines.push(print(row));
    if (comment && first < next) lines[lines.length - 1] += ` ${comment}`;
    else if (comment) lines.push(comment);
  }
  return fileOf(text, lines);
}

/** Writes a valid map in another notation, and leaves its spacing and comments alone. */
export const convertMap = (text: string, { rows }: MapLayout, notation: Notation): TextEdit[] =>
  rows.map(({ span }) => replace(span, respell(textOf(text, span), notation)));
