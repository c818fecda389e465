import type { JSX } from 'preact';
import { type MoveKind, sideOf, type Square } from '../../engine/blocky';
import type { Cell } from '../../engine/common/grid';
import { clamp, translate, wholeArea } from '../common/geometry';
import { roundedOutline } from '../common/outline';
import { MoveSign } from './icons';
import { TRAY } from './look';

interface MarkProps {
  readonly square: Square;
  /** The length of a pixel, in unit cells. */
  readonly pixel: number;
}

/** White on black, so that it shows on any colour. A dashed one is only being pointed at. */
export function Outline({
  square: { x, y, size },
  pixel,
  name,
}: MarkProps & { name: 'picked' | 'pointed' | 'played' }): JSX.Element {
  const frame = { x, y, width: size, height: size, rx: Math.min(size / 6, 5 * pixel), fill: 'none' };
  const width = (name === 'pointed' ? 2 : clamp(size / pixel / 8, 2, 4)) * pixel;
  return (
    <g class={name} data-square={[x, y, size].join()}>
      <rect {...frame} stroke="#000" stroke-width={width + 4 * pixel} />
      <rect
        {...frame}
        stroke="#fff"
        stroke-width={width}
        stroke-dasharray={name === 'pointed' ? 5 * pixel : undefined}
      />
    </g>
  );
}

/** Darkens the board but for a shape, which is path data. */
const Shade = ({ depth, shape, opacity }: { depth: number; shape: string; opacity: number }): JSX.Element => (
  <path
    class="shade"
    d={`M0 0H${sideOf(depth)}V${sideOf(depth)}H0z${shape}`}
    fill-rule="evenodd"
    fill={TRAY}
    fill-opacity={opacity}
  />
);

const BADGE_PIXELS = 22;

/** A move that is not yet made: its block and its sign, and nothing of its result. */
export function Plan({ square, pixel, depth, kind }: MarkProps & { depth: number; kind: MoveKind }): JSX.Element {
  const { x, y, size } = square;
  const [radius, side] = [BADGE_PIXELS * pixel, sideOf(depth)];
  // Beside a block that it would hide.
  const aside = size > 4 * radius ? 0 : (size / 2 + radius * 1.2) * (y + size / 2 > side / 2 ? -1 : 1);
  const centre = { x: clamp(x + size / 2, radius, side - radius), y: y + size / 2 + aside };
  return (
    <g class="plan" data-move={kind}>
      <Shade depth={depth} shape={`M${x} ${y}h${size}v${size}h${-size}z`} opacity={0.45} />
      <Outline square={square} pixel={pixel} name="played" />
      <g transform={`${translate(centre)} scale(${pixel})`} style={{ color: TRAY }}>
        <circle r={BADGE_PIXELS} fill="#fff" stroke="#000" stroke-width={2} />
        <g transform="scale(1.2) translate(-12 -12)">
          <MoveSign kind={kind} />
        </g>
      </g>
    </g>
  );
}

/** Lights the cells that score, by darkening the rest. */
export function Spotlight({
  cells,
  depth,
  pixel,
}: {
  cells: readonly Cell[];
  depth: number;
  pixel: number;
}): JSX.Element {
  const side = sideOf(depth);
  const lit = new Set(cells);
  const shape = roundedOutline(
    wholeArea({ width: side, height: side }),
    (x, y) => lit.has(y * side + x),
    Math.min(0.2, 5 * pixel),
  );
  return (
    <g class="spotlight" data-cells={cells.length}>
      <Shade depth={depth} shape={shape} opacity={0.6} />
      <path d={shape} fill="none" stroke="#fff" stroke-width={1.5 * pixel} />
    </g>
  );
}
