import type { JSX } from 'preact';
import { type Cave, Tile } from '../../engine/caves';
import { xOf, yOf } from '../../engine/common/grid';
import { wholeArea } from '../common/geometry';
import { strips } from '../common/outline';
import { MAGIC, type Palette, SLIME } from './palette';
import { SIDE } from './shape';
import { shapesOf, type SpriteKind } from './sprites';

interface SpriteProps {
  readonly kind: SpriteKind;
  readonly variant?: number;
  readonly palette: Palette;
}

const Paths = ({ kind, variant = 0, palette }: SpriteProps): JSX.Element => (
  <g stroke-linecap="round" stroke-linejoin="round">
    {shapesOf(kind, variant, palette).map(({ d, fill = 'none', stroke, width }, index) => (
      <path key={index} d={d} fill={fill} stroke={stroke} stroke-width={width} />
    ))}
  </g>
);

/** One sprite as a picture of its own. */
export const Sprite = (props: SpriteProps): JSX.Element => (
  <svg class="sprite" viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
    <Paths {...props} />
  </svg>
);

/** A whole cave in small, with its ground as flat colour. */
export function Thumbnail({ cave, palette }: { cave: Cave; palette: Palette }): JSX.Element {
  const { width, height, tiles } = cave;
  const ground = new Map<number, string>([
    [Tile.Path, palette.air],
    [Tile.Dirt, palette.dirt],
    [Tile.Wall, palette.brick],
    [Tile.Titanium, palette.steel],
    [Tile.MagicWall, MAGIC],
    [Tile.Amoeba, SLIME],
  ]);
  const things = [...tiles.keys()].filter((cell) => !ground.has(tiles[cell]));
  return (
    <svg viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width={width} height={height} fill={palette.air} />
      {[...ground].map(([tile, fill]) => (
        <path
          key={tile}
          d={strips(wholeArea(cave), (x, y) => tiles[y * width + x] === tile)}
          fill={fill}
          shape-rendering="crispEdges"
        />
      ))}
      {things.map((cell) => (
        <g key={cell} transform={`translate(${xOf(cave, cell) - 0.1} ${yOf(cave, cell) - 0.1}) scale(${1.2 / SIDE})`}>
          <Paths kind={tiles[cell] as Tile} palette={palette} />
        </g>
      ))}
    </svg>
  );
}
