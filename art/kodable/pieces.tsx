import type { JSX } from 'preact';
import type { Colour } from '../../engine/kodable';
import { type Point, roundSquare, stamped, translate } from '../common/geometry';
import type { Palette } from './palette';

interface Pieces {
  readonly palette: Palette;
  /** The centres of their tiles. */
  readonly at: readonly Point[];
}

interface Piece {
  readonly palette: Palette;
  readonly at: Point;
}

export const ROUND = { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' } as const;

const STAR = 'm0-.4l.123.25.276.04-.2.195.047.275-.246-.13-.246.13.047-.275-.2-.195.276-.04z';

/** Drawn as strokes, so that they need no font. */
const LETTERS: Readonly<Record<Colour, string>> = {
  p: 'm-.11-.18v.41m0-.29a.12.12 0 1 1 .24 0a.12.12 0 1 1-.24 0',
  o: 'm-.14 0a.14.14 0 1 1 .28 0a.14.14 0 1 1-.28 0',
  y: 'm-.13-.18l.14.27m.12-.27l-.16.36q-.03.06-.1.05',
};

export const Stars = ({ palette, at }: Pieces): JSX.Element => (
  <path d={stamped(at, STAR)} fill={palette.star} stroke={palette.starEdge} stroke-width={0.055} {...ROUND} />
);

/** Where stars were. */
export const StarMarks = ({ palette, at }: Pieces): JSX.Element => (
  <path d={stamped(at, STAR)} fill="none" stroke={palette.starEdge} stroke-width={0.035} opacity={0.35} {...ROUND} />
);

export const ColourTiles = ({ palette, at, colour }: Pieces & { colour: Colour }): JSX.Element => (
  <path
    d={stamped(at, roundSquare(0.84, 0.2))}
    fill={palette.colours[colour]}
    stroke={palette.letter}
    stroke-opacity={0.45}
    stroke-width={0.035}
  />
);

/** Drawn apart from the tiles, so that they can lie above a trail. */
export function ColourLetters({ palette, at, colour }: Pieces & { colour: Colour }): JSX.Element {
  const d = stamped(at, LETTERS[colour]);
  return (
    <g fill="none" {...ROUND}>
      <path d={d} stroke={palette.colours[colour]} stroke-width={0.24} />
      <path d={d} stroke={palette.letter} stroke-width={0.075} />
    </g>
  );
}

export const StartPad = ({ palette, at }: Piece): JSX.Element => (
  <circle
    cx={at.x}
    cy={at.y}
    r={0.33}
    fill="none"
    stroke={palette.ballEdge}
    stroke-width={0.06}
    stroke-dasharray=".13 .077"
  />
);

export const Flag = ({ palette, at }: Piece): JSX.Element => (
  <g transform={translate(at)} stroke={palette.ink} stroke-width={0.045} {...ROUND}>
    <ellipse cx={-0.08} cy={0.29} rx={0.27} ry={0.11} fill={palette.ink} fill-opacity={0.75} stroke="none" />
    <path d="M-.13-.4q.14-.06.26.02t.27.02v.36q-.15.06-.27-.02t-.26-.02z" fill={palette.flag} />
    <path d="M-.13-.42V.28" stroke-width={0.07} />
  </g>
);

/** A ring round the tile that a message names. */
export const TileRing = ({ palette, at, isAlarm }: Piece & { isAlarm: boolean }): JSX.Element => (
  <g fill="none" class="tile-ring">
    <path d={stamped([at], roundSquare(1.04, 0.28))} stroke="#fff" stroke-width={0.17} />
    <path
      d={stamped([at], roundSquare(1.04, 0.28))}
      stroke={isAlarm ? palette.alarm : palette.trails[1]}
      stroke-width={0.09}
    />
  </g>
);

/** The place of a failure. */
export const Cross = ({ palette, at }: Piece): JSX.Element => (
  <g transform={translate(at)} stroke="#fff" class="failure-mark" {...ROUND}>
    <circle r={0.24} fill={palette.alarm} stroke-width={0.05} />
    <path d="M-.09-.09l.18.18m0-.18l-.18.18" stroke-width={0.07} />
  </g>
);

const CUP = 'M-.24-.36h.48v.2a.24.26 0 0 1-.19.25v.15h.14v.12h-.38v-.12h.14v-.15a.24.26 0 0 1-.19-.25z';
const CUP_HANDLES = 'M-.24-.28h-.15q0 .24.19.26M.24-.28h.15q0 .24-.19.26';

/** The prize for a program at par, about the origin. */
export const Cup = ({ palette }: { palette: Palette }): JSX.Element => (
  <g class="cup" stroke={palette.starEdge} stroke-width={0.055} stroke-linejoin="round">
    <path d={CUP_HANDLES} fill="none" />
    <path d={CUP} fill={palette.star} />
  </g>
);
