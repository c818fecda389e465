import type { JSX } from 'preact';
import { between, type Point, tidy } from '../common/geometry';
import type { Palette } from './palette';
import { ROUND } from './pieces';
import type { Stroke } from './trail-layout';

interface TrailProps {
  readonly strokes: readonly Stroke[];
  readonly palette: Palette;
  /** Above 1 where tiles are so small that the trail would vanish. */
  readonly weight?: number;
}

/** Passes differ by pattern as well as by colour. */
const DASHES = ['none', '.22 .15', '.01 .16', '.34 .14 .01 .14', '.1 .2'];

/** Past this weight, tiles are too small for dashes and arrows to be told apart. */
const FINEST_WEIGHT = 2;

const TILES_BETWEEN_ARROWS = 5;

const xy = ({ x, y }: Point): string => `${tidy(x)} ${tidy(y)}`;

const lineOf = ({ joinedTo, from, to }: Stroke): string => `M${xy(joinedTo)}L${xy(from)}L${xy(to)}`;

function arrowsOf({ from, to }: Stroke): string {
  const length = Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
  const [dx, dy] = [Math.sign(to.x - from.x) * 0.11, Math.sign(to.y - from.y) * 0.11];
  const count = Math.ceil(length / TILES_BETWEEN_ARROWS);
  return Array.from({ length: count }, (_, index) => {
    // Between two tiles, where no star or letter hides it.
    const { x, y } = between(from, to, (Math.floor((length * (index + 0.5)) / count) + 0.5) / length);
    return `M${xy({ x: x + dx, y: y + dy })}L${xy({ x: x - dx - dy, y: y - dy - dx })}L${xy({ x: x - dx + dy, y: y - dy + dx })}z`;
  }).join('');
}

export const Trail = ({ strokes, palette, weight = 1 }: TrailProps): JSX.Element => (
  <g class="trail" {...ROUND}>
    {palette.trails.map((colour, lane) => {
      const own = strokes.filter((stroke) => stroke.lane === lane);
      return (
        own.length > 0 && (
          <g key={lane} stroke={colour} data-pass={lane + 1}>
            <path
              d={own.map(lineOf).join('')}
              fill="none"
              stroke-width={0.085 * weight}
              stroke-dasharray={weight > FINEST_WEIGHT ? 'none' : DASHES[lane]}
            />
            {weight <= FINEST_WEIGHT && (
              <path d={own.map(arrowsOf).join('')} fill={colour} stroke-width={0.04 * weight ** 2} />
            )}
          </g>
        )
      );
    })}
  </g>
);

/** Lights some strokes, from beneath. */
export const TrailGlow = ({ strokes, palette, weight = 1 }: TrailProps): JSX.Element => (
  <path
    class="trail-glow"
    d={strokes.map(lineOf).join('')}
    fill="none"
    stroke={palette.glow}
    stroke-opacity={0.75}
    stroke-width={0.42 * weight}
    {...ROUND}
  />
);
