import type { JSX } from 'preact';
import { type Direction, DIRECTIONS, STEPS } from '../../engine/common/grid';
import { type Point, roundSquare, stamped, translate } from '../common/geometry';
import type { CrateLook, Palette } from './palette';

/** Each look has a sign of its own, so that colour is never needed. */
const MARKS: Record<CrateLook, string> = {
  loose: 'm-.2-.2l.4 .4m0-.4l-.4 .4',
  stored: 'm-.15 .01l.11 .11 .2-.23',
  stuck: 'm0-.15v.16m0 .15v.001',
};

interface CratesProps {
  readonly palette: Palette;
  readonly look: CrateLook;
  readonly at: readonly Point[];
}

export function Crates({ palette, look, at }: CratesProps): JSX.Element | null {
  if (at.length === 0) return null;
  const { frame, panel, side, edge, mark } = palette.crates[look];
  const lowered = (by: number): Point[] => at.map(({ x, y }) => ({ x, y: y + by }));
  const lids = lowered(-0.05);
  const nails = [-0.33, 0.33].flatMap((dx) =>
    [-0.33, 0.33].flatMap((dy) => lids.map(({ x, y }) => ({ x: x + dx, y: y + dy }))),
  );
  return (
    <g class={`crates ${look}`} stroke={edge} stroke-width={0.04} stroke-linejoin="round" stroke-linecap="round">
      <path d={stamped(lowered(0.05), roundSquare(0.82, 0.09))} fill={side} />
      <path d={stamped(lids, roundSquare(0.82, 0.09))} fill={frame} />
      <path d={stamped(lids, roundSquare(0.54, 0.03))} fill={panel} stroke-width={0.025} />
      <path d={stamped(lids, MARKS[look])} fill="none" stroke={mark} stroke-width={0.095} />
      <path d={stamped(nails, 'h.001')} stroke-width={0.045} />
    </g>
  );
}

interface HintMarksProps {
  readonly palette: Palette;
  /** The tiles to walk over. */
  readonly walk: readonly Point[];
  readonly box: Point;
  readonly direction: Direction;
}

/** Dots along the walk, a ring round the box, and an arrow the way it should go. */
export function HintMarks({ palette: { hint, onHint }, walk, box, direction }: HintMarksProps): JSX.Element {
  const { x, y } = STEPS[direction];
  return (
    <g class="hint-marks" stroke-linejoin="round" stroke-linecap="round">
      <path d={stamped(walk, 'h.001')} stroke={onHint} stroke-width={0.24} />
      <path d={stamped(walk, 'h.001')} stroke={hint} stroke-width={0.17} />
      <path d={stamped([box], roundSquare(1, 0.16))} fill="none" stroke={hint} stroke-width={0.07} />
      <g
        transform={`${translate({ x: box.x + x * 0.66, y: box.y + y * 0.66 })} rotate(${DIRECTIONS.indexOf(direction) * 90})`}
      >
        <path
          class="hint-arrow"
          d="M0-.32l.28 .3h-.16v.26h-.24v-.26h-.16z"
          fill={hint}
          stroke={onHint}
          stroke-width={0.045}
        />
      </g>
    </g>
  );
}
