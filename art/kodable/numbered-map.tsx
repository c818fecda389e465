import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../engine/common/translation';
import { type GameMap, Tile, type Trace } from '../../engine/kodable';
import { centreOf, numberingStep, type Point, tidy, translate, wholeArea } from '../common/geometry';
import { Ball } from './ball';
import { Ground, Landmarks, stripsOf } from './ground';
import type { Palette } from './palette';
import { hasStarShapes } from './picture-animation';
import { Stars } from './pieces';
import { Trail } from './trail';
import { layOutTrail } from './trail-layout';

export const LARGEST_TILE = 64;
export const SMALLEST_DETAILED_TILE = 8;
/** On smaller tiles the trail keeps its width, and soon loses its arrows. */
const THINNEST_TRAIL_TILE = 4;

/** What a map asks for, in words. */
export function goalOf({ bonuses, boxLimit }: GameMap): string {
  const goal =
    bonuses.length > 0
      ? t('Collect {stars, plural, one {# star} other {# stars}}, then roll to the flag.', { stars: bonuses.length })
      : t('Roll to the flag.');
  if (boxLimit === null) return goal;
  return `${goal} ${t('Use at most {boxes, plural, one {# box} other {# boxes}}.', { boxes: boxLimit })}`;
}

interface MapProps {
  readonly map: GameMap;
  readonly palette: Palette;
}

export const StillPieces = ({ map, palette }: MapProps): JSX.Element => (
  <>
    {hasStarShapes(map) && <Stars palette={palette} at={map.bonuses.map((cell) => centreOf(map, cell))} />}
    <g transform={translate(centreOf(map, map.start))}>
      <Ball palette={palette} mood="happy" />
    </g>
  </>
);

/** The rows' and columns' numbers, in pixels from the top left corner of the tiles. */
export function Numbers({ map, scale }: { map: GameMap; scale: number }): JSX.Element {
  const step = numberingStep(scale, 20);
  const numbers = (count: number): number[] =>
    Array.from({ length: Math.floor(count / step) }, (_, index) => (index + 1) * step);
  const gap = -0.3 * scale - 6;
  return (
    <g font-size={11}>
      {numbers(map.width).map((column) => (
        <text key={column} x={tidy((column - 0.5) * scale)} y={tidy(gap)} text-anchor="middle">
          {column}
        </text>
      ))}
      {numbers(map.height).map((row) => (
        <text key={-row} x={tidy(gap)} y={tidy((row - 0.5) * scale + 4)} text-anchor="end">
          {row}
        </text>
      ))}
    </g>
  );
}

/** `at` is the top left corner of its tiles, and `scale` their size. */
export function NumberedMap(
  props: MapProps & {
    at: Point;
    scale: number;
    trace: Trace | null;
    trailWeight?: number;
    children: ComponentChildren;
  },
): JSX.Element {
  const { map, palette, at, scale, trace, trailWeight = 1, children } = props;
  const ground = { grid: map, area: wholeArea(map), palette, isDetailed: scale >= SMALLEST_DETAILED_TILE };
  return (
    <g transform={translate(at)}>
      <Numbers map={map} scale={scale} />
      <g transform={`scale(${scale.toPrecision(6)})`}>
        <Ground {...ground} />
        {!hasStarShapes(map) && <path d={stripsOf(map, ground.area, Tile.Bonus)} fill={palette.starEdge} />}
        {trace && (
          <Trail
            strokes={layOutTrail(map, trace.segments)}
            palette={palette}
            weight={Math.max(trailWeight, THINNEST_TRAIL_TILE / scale)}
          />
        )}
        <Landmarks {...ground} />
        {children}
      </g>
    </g>
  );
}
