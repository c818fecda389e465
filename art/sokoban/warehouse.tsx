import type { JSX } from 'preact';
import { cellAt } from '../../engine/common/grid';
import { GROUND, isStorage, type Level } from '../../engine/sokoban';
import { type Area, centreOf, type Point, roundSquare, stamped, tilesIn, wholeArea } from '../common/geometry';
import { roundedOutline, strips } from '../common/outline';
import type { Palette } from './palette';

const isOneOf =
  (level: Level, ...grounds: string[]) =>
  (x: number, y: number): boolean =>
    grounds.includes(level.ground[cellAt(level, x, y)]);

const middleOf = ({ x, y }: Point): Point => ({ x: x + 0.5, y: y + 0.5 });

/** Two courses a tile, from its top left corner. The half bricks meet those of the next tile. */
const BRICKS =
  'm.04 .05h.42v.27h-.42zm.5 0h.42v.27h-.42zm-.54 .34h.21v.27h-.21zm.29 0h.42v.27h-.42zm.5 0h.21v.27h-.21z';
/** Where the wall runs on below, in place of its side. */
const LOW_BRICK = 'm.04 .73h.92v.25h-.92z';
const WALL_HEIGHT = 0.26;
const DIAMOND = 'm0-.17l.17 .17-.17 .17-.17-.17z';

interface WarehouseProps {
  readonly level: Level;
  readonly palette: Palette;
  readonly area: Area;
}

/** Floor, storage and walls. */
export function Warehouse({ level, palette, area }: WarehouseProps): JSX.Element {
  const [isWall, isFloor] = [isOneOf(level, GROUND.wall), isOneOf(level, GROUND.floor, GROUND.storage)];
  const tiles = [...tilesIn(area)];
  const floor = tiles.filter(({ x, y }) => isFloor(x, y));
  const storage = floor.filter(({ x, y }) => isStorage(level, cellAt(level, x, y))).map(middleOf);
  const walls = tiles.filter(({ x, y }) => isWall(x, y));
  const checks = floor.filter(({ x, y }) => (x + y) % 2 === 0);
  const shaded = floor.filter(({ x, y }) => isWall(x, y - 1));
  const joined = walls.filter(({ x, y }) => isWall(x, y + 1));
  const outline = roundedOutline(area, isWall, 0.16);
  return (
    <g stroke-linejoin="round" stroke-linecap="round">
      <path d={strips(area, isFloor)} fill={palette.floor} stroke={palette.floor} stroke-width={0.14} />
      <path d={stamped(checks, 'h1v1h-1z')} fill={palette.otherFloor} />
      <path d={stamped(shaded, 'h1v.12h-1z')} fill="#000" opacity={0.1} />
      <path
        d={stamped(storage, roundSquare(0.72, 0.12))}
        fill={palette.storageFill}
        stroke={palette.storage}
        stroke-width={0.05}
        stroke-dasharray=".12 .105"
      />
      <path d={stamped(storage, DIAMOND)} fill={palette.storage} stroke={palette.storage} stroke-width={0.04} />
      <clipPath id="walls">
        <path d={outline} />
      </clipPath>
      <path d={outline} fill={palette.wallSide} />
      <g clip-path="url(#walls)">
        <path d={outline} fill={palette.wall} transform={`translate(0 ${-WALL_HEIGHT})`} />
        <path d={stamped(walls, 'h1v.5h-1z')} fill={palette.wall} />
        <path d={stamped(walls, BRICKS) + stamped(joined, LOW_BRICK)} fill={palette.brick} />
      </g>
      <path d={outline} fill="none" stroke={palette.wallEdge} stroke-width={0.045} />
    </g>
  );
}

/** The same in flat colours, for tiles too small to show a brick. */
export const PlainWarehouse = ({ level, palette, area }: WarehouseProps): JSX.Element => {
  const storage = [...tilesIn(area)].filter(({ x, y }) => isStorage(level, cellAt(level, x, y))).map(middleOf);
  return (
    <g>
      <path d={strips(area, isOneOf(level, GROUND.floor, GROUND.storage))} fill={palette.floor} />
      <path d={strips(area, isOneOf(level, GROUND.wall))} fill={palette.wall} />
      <path d={stamped(storage, 'm0-.34l.34 .34-.34 .34-.34-.34z')} fill={palette.storage} />
    </g>
  );
};

/** A level at a glance. */
export function Thumbnail({ level, palette }: Omit<WarehouseProps, 'area'>): JSX.Element {
  const { boxes, player } = level.start;
  const { x, y } = centreOf(level, player);
  const crates = (look: 'loose' | 'stored'): JSX.Element => {
    const at = boxes.filter((box) => isStorage(level, box) === (look === 'stored')).map((box) => centreOf(level, box));
    const { frame, edge } = palette.crates[look];
    return <path d={stamped(at, roundSquare(0.76, 0.1))} fill={frame} stroke={edge} stroke-width={0.1} />;
  };
  return (
    <svg viewBox={`0 0 ${level.width} ${level.height}`} aria-hidden="true">
      <PlainWarehouse level={level} palette={palette} area={wholeArea(level)} />
      {crates('loose')}
      {crates('stored')}
      <circle cx={x} cy={y} r={0.38} fill={palette.hat} stroke={palette.outline} stroke-width={0.1} />
    </svg>
  );
}
