import type { JSX } from 'preact';
import { type Block, blocksOf, type Colour, COLOURS, isSolid, sideOf, type Square } from '../../engine/blocky';
import { roundSquare, tidy } from '../common/geometry';
import { inkOn, type Look, SIGNS, TRAY } from './look';

// Everything is drawn in unit cells.

/** Half the gap between two tiles. */
const insetAt = (depth: number): number => Math.min(0.06, sideOf(depth) / 300);

const tile = ({ x, y, size }: Square, inset: number): string =>
  `M${x + size / 2} ${y + size / 2}${roundSquare(tidy(size - 2 * inset), tidy(inset * (size > 1 ? 5 : 3.5)))}`;

const patternId = (colour: Colour): string => `blocky-${colour}`;

/** Must be on the page once, for `Blocks` to use. */
export const Patterns = ({ look }: { look: Look }): JSX.Element => (
  <defs>
    {COLOURS.map((colour) => (
      <pattern key={colour} id={patternId(colour)} width={1} height={1} patternUnits="userSpaceOnUse">
        <path class="sign" d={SIGNS[colour]} fill={inkOn(look.colours[colour])} fill-opacity={0.3} />
      </pattern>
    ))}
  </defs>
);

interface BlocksProps {
  readonly block: Block;
  /** The block's side. */
  readonly size: number;
  readonly depth: number;
  readonly look: Look;
}

/** A block with its corner at the origin. The bigger a split, the wider its cut, so that the tree can be seen. */
export function Blocks({ block, size, depth, look }: BlocksProps): JSX.Element {
  const inset = insetAt(depth);
  const tiles: Record<Colour, Square[]> = { r: [], g: [], b: [], y: [] };
  const cuts = new Map<number, string>();
  for (const placed of blocksOf(block, Math.log2(size))) {
    const { x, y, size: side } = placed;
    if (isSolid(placed.block)) tiles[placed.block].push(placed);
    else if (side > 2)
      cuts.set(side, `${cuts.get(side) ?? ''}M${x + side / 2} ${y}v${side}M${x} ${y + side / 2}h${side}`);
  }
  const lip = inset * 1.8;
  const gleam = ({ x, y, size: side }: Square): string =>
    `M${tidy(x + inset * 5)} ${tidy(y + inset + lip)}h${tidy(side - inset * 10)}`;
  return (
    <g>
      {COLOURS.map((colour) => {
        const shape = tiles[colour].map((square) => tile(square, inset)).join('');
        return (
          <g key={colour} data-colour={colour}>
            <path d={shape} fill={look.colours[colour]} />
            {look.hasPatterns && <path class="patterned" d={shape} fill={`url(#${patternId(colour)})`} />}
            <path
              d={tiles[colour].map(gleam).join('')}
              stroke="#fff"
              stroke-opacity={0.35}
              stroke-width={inset * 1.2}
              stroke-linecap="round"
            />
          </g>
        );
      })}
      {[...cuts].map(([side, path]) => (
        <path key={side} d={path} stroke={TRAY} stroke-width={inset * (1 + Math.log2(side))} />
      ))}
    </g>
  );
}

export function Tray({ depth }: { depth: number }): JSX.Element {
  const side = sideOf(depth);
  const rim = side / 50;
  return (
    <rect class="tray" x={-rim} y={-rim} width={side + 2 * rim} height={side + 2 * rim} rx={2 * rim} fill={TRAY} />
  );
}
