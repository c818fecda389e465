import type { JSX } from 'preact';
import { ISOLATE } from '../../../engine/common/translation';
import { printable } from '../../../engine/common/words';
import { tidy } from '../../common/geometry';
import { emsOf, piecesOf } from '../../common/lettering';

/** The part of a sheet that is drawn on, in pixels. It fits inside the margins of both A4 and Letter. */
export const [WIDTH, HEIGHT] = [690, 950];

/** A band across a sheet. Its drawing starts at its own top. */
export interface Band {
  readonly height: number;
  readonly drawing: JSX.Element | null;
}

export const gap = (height: number): Band => ({ height, drawing: null });

export const heightOf = (bands: readonly Band[]): number => bands.reduce((sum, { height }) => sum + height, 0);

export const stacked = (bands: readonly Band[]): Band => ({
  height: heightOf(bands),
  drawing: (
    <>
      {bands.map(
        ({ drawing }, index) =>
          drawing && <g transform={`translate(0 ${tidy(heightOf(bands.slice(0, index)))})`}>{drawing}</g>,
      )}
    </>
  ),
});

export const shrunk = (band: Band, mostHeight: number): Band =>
  band.height <= mostHeight
    ? band
    : { height: mostHeight, drawing: <g transform={`scale(${tidy(mostHeight / band.height)})`}>{band.drawing}</g> };

export interface Style {
  readonly size: number;
  /** The letters shrink until the text fits this, and then its end is cut off. */
  readonly mostHeight?: number;
  readonly width?: number;
  readonly isBold?: boolean;
  readonly isCode?: boolean;
  /** In any language, like the boxes under it. */
  readonly isAtLeft?: boolean;
}

const SMALLEST_SIZE = 9;
const LINE_HEIGHT = 1.35;
/** More than fit on a sheet. */
const MOST_CHARACTERS = 5000;

function wrapped(pieces: readonly { text: string; ems: number }[], room: number): string[] {
  const lines = [''];
  let used = 0;
  for (const { text, ems } of pieces) {
    if (used > 0 && used + ems > room) {
      lines.push('');
      used = 0;
    }
    lines[lines.length - 1] += text;
    used += ems;
  }
  return lines;
}

/** A sentence with isolates is one of ours, and may begin with a name in any script. */
export const isRightToLeft = (text: string): boolean =>
  text.includes(ISOLATE.start) || /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(text);

/** Each line of the text starts a line on the sheet. Empty text takes no room. */
export function paragraph(text: string, style: Style): Band & { readonly isCut: boolean } {
  const { width = WIDTH, mostHeight = Infinity, isBold, isCode, isAtLeft } = style;
  if (text === '') return { ...gap(0), isCut: false };
  const measured = text
    .slice(0, MOST_CHARACTERS)
    .split(/\r\n?|\n/)
    .map((line) => piecesOf(printable(line.replaceAll('\t', ' '))))
    .map((pieces) => pieces.map((piece) => ({ text: piece, ems: emsOf(piece, style) })));
  const linesAt = (size: number): string[] => measured.flatMap((pieces) => wrapped(pieces, width / size));
  const roomAt = (size: number): number => Math.floor(mostHeight / (size * LINE_HEIGHT));
  let { size } = style;
  while (size > SMALLEST_SIZE && linesAt(size).length > roomAt(size)) size--;
  const all = linesAt(size);
  const isCut = all.length > roomAt(size);
  const lines = isCut ? [...all.slice(0, roomAt(size) - 1), '…'] : all;
  const isReversed = !isCode && isRightToLeft(text);
  const drawing = (
    <text
      font-size={size}
      font-weight={isBold ? 'bold' : undefined}
      font-family={isCode ? 'monospace' : undefined}
      direction={isReversed ? 'rtl' : undefined}
      text-anchor={isReversed && isAtLeft ? 'end' : undefined}
    >
      {lines.map((line, index) => (
        <tspan x={isReversed && !isAtLeft ? WIDTH : 0} y={tidy(size * (1 + index * LINE_HEIGHT))}>
          {line}
        </tspan>
      ))}
    </text>
  );
  return { height: lines.length * size * LINE_HEIGHT, drawing, isCut };
}
