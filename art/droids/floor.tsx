import type { JSX } from 'preact';
import { type Area, roundSquare, stamped, tilesIn } from '../common/geometry';
import type { Palette } from './palette';

const WALL = 0.36;

export function Floor({ size, area, palette }: { size: number; area: Area; palette: Palette }): JSX.Element {
  const centres = Array.from(tilesIn(area), ({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }));
  const sides = [-WALL / 2 - 0.02, size + WALL / 2 + 0.02];
  const lamps = Array.from({ length: size }, (_, tile) => tile + 0.5).flatMap((along) =>
    sides.flatMap((side) => [
      { x: along, y: side },
      { x: side, y: along },
    ]),
  );
  return (
    <>
      <rect x={-WALL} y={-WALL} width={size + 2 * WALL} height={size + 2 * WALL} rx={0.35} fill={palette.wall} />
      <path d={stamped(lamps, 'h0')} stroke={palette.wallLight} stroke-width={0.1} stroke-linecap="round" />
      <rect x={-0.04} y={-0.04} width={size + 0.08} height={size + 0.08} rx={0.14} fill={palette.floor} />
      <path
        d={stamped(centres, roundSquare(0.94, 0.1))}
        fill={palette.tile}
        stroke={palette.tileEdge}
        stroke-width={0.015}
      />
    </>
  );
}
