import type { JSX } from 'preact';
import { deriveSeed } from '../../engine/common/random';
import { COLOUR_TILES, COLOURS, Tile, type TileGrid } from '../../engine/kodable';
import { type Area, type Point, stamped } from '../common/geometry';
import { roundedOutline, strips } from '../common/outline';
import type { Palette } from './palette';
import { ColourLetters, ColourTiles, Flag, ROUND, StartPad } from './pieces';

export interface GroundProps {
  readonly grid: TileGrid;
  readonly area: Area;
  readonly palette: Palette;
  /** False where tiles are too small for corners, tufts and letters to show. */
  readonly isDetailed: boolean;
}

/** The rim of grass round a map, in tiles. */
const RIM = 0.3;

const TUFT = 'm-.1.08l-.05-.15m.15.15v-.2m.1.2l.05-.15';
const PETALS = 'm0-.07h0m.07.07h0m-.07.07h0m-.07-.07h0';

/** The centres of an area's tiles of one kind. */
export function centresOf(grid: TileGrid, area: Area, tile: Tile): Point[] {
  const centres: Point[] = [];
  for (let y = area.top; y < area.bottom; y++) {
    for (let x = area.left; x < area.right; x++)
      if (grid.tiles[y * grid.width + x] === tile) centres.push({ x: x + 0.5, y: y + 0.5 });
  }
  return centres;
}

/** Path data for an area's tiles of one kind, as plain strips. */
export const stripsOf = (grid: TileGrid, area: Area, tile: Tile): string =>
  strips(area, (x, y) => grid.tiles[y * grid.width + x] === tile);

/** All that lies under the ball's trail. */
export function Ground(props: GroundProps): JSX.Element {
  const { grid, area, palette, isDetailed } = props;
  const isPath = (x: number, y: number): boolean => grid.tiles[y * grid.width + x] !== Tile.Grass;
  const outline = isDetailed ? roundedOutline(area, isPath, 0.36) : strips(area, isPath);
  return (
    <g>
      <rect
        x={-RIM}
        y={-RIM}
        width={grid.width + 2 * RIM}
        height={grid.height + 2 * RIM}
        rx={0.45}
        fill={palette.grass}
        stroke={palette.edge}
        stroke-width={0.06}
      />
      {isDetailed && <Lawn {...props} />}
      <path d={outline} fill={palette.path} stroke={isDetailed ? palette.edge : 'none'} stroke-width={0.09} />
      {isDetailed && (
        <path
          d={stamped(centresOf(grid, area, Tile.Path), 'h0')}
          stroke={palette.pathDot}
          stroke-width={0.11}
          {...ROUND}
        />
      )}
      {COLOURS.map((colour) =>
        isDetailed ? (
          <ColourTiles
            key={colour}
            palette={palette}
            colour={colour}
            at={centresOf(grid, area, COLOUR_TILES[colour])}
          />
        ) : (
          <path key={colour} d={stripsOf(grid, area, COLOUR_TILES[colour])} fill={palette.colours[colour]} />
        ),
      )}
      {centresOf(grid, area, Tile.Start).map((at) => (
        <StartPad key={`${at.x} ${at.y}`} palette={palette} at={at} />
      ))}
    </g>
  );
}

function Lawn({ grid, area, palette }: GroundProps): JSX.Element {
  const grass = centresOf(grid, area, Tile.Grass);
  // The same tile always grows the same plant, so that nothing jumps as the map is edited.
  const plants = grass.map(({ x, y }) => {
    const chance = deriveSeed(x - 0.5, y - 0.5);
    return { kind: chance % 16, x: x + ((chance >> 8) & 15) / 40 - 0.19, y: y + ((chance >> 12) & 15) / 40 - 0.19 };
  });
  const flowers = plants.filter(({ kind }) => kind === 15);
  return (
    <g fill="none" {...ROUND}>
      <path
        d={stamped(
          grass.filter(({ x, y }) => (x + y) % 2 === 0),
          'm-.5-.5h1v1h-1z',
        )}
        fill={palette.mownGrass}
      />
      <path
        d={stamped(
          plants.filter(({ kind }) => kind < 4),
          TUFT,
        )}
        stroke={palette.tuft}
        stroke-width={0.05}
      />
      {palette.flower && (
        <>
          <path d={stamped(flowers, PETALS)} stroke={palette.flower} stroke-width={0.09} />
          <path d={stamped(flowers, 'h0')} stroke={palette.star} stroke-width={0.07} />
        </>
      )}
    </g>
  );
}

/** All that stands above the trail and never moves. */
export const Landmarks = ({ grid, area, palette, isDetailed }: GroundProps): JSX.Element => (
  <g>
    {isDetailed &&
      COLOURS.map((colour) => (
        <ColourLetters
          key={colour}
          palette={palette}
          colour={colour}
          at={centresOf(grid, area, COLOUR_TILES[colour])}
        />
      ))}
    {centresOf(grid, area, Tile.Target).map((at) => (
      <Flag key={`${at.x} ${at.y}`} palette={palette} at={at} />
    ))}
  </g>
);
