import type { JSX } from 'preact';
import { renderToString } from 'preact-render-to-string';
import type { Cell } from '../../../engine/common/grid';
import { onceEach } from '../../../engine/common/once-each';
import { type GameMap, missedBonuses, type Trace } from '../../../engine/kodable';
import { centreOf, tidy, translate, wholeArea } from '../../common/geometry';
import { Ball } from '../ball';
import { Ground, Landmarks } from '../ground';
import { failurePoint, finalMood } from '../motion';
import { Numbers, SMALLEST_DETAILED_TILE } from '../numbered-map';
import { PALETTES } from '../palette';
import { Cross, StarMarks, Stars, TileRing } from '../pieces';
import { Trail } from '../trail';
import { layOutTrail } from '../trail-layout';

const palette = PALETTES.light;

/** In pixels, at its largest. */
const [WIDTH, HEIGHT, TILE] = [340, 230, 34];
const ROOM_FOR_NUMBERS = [24, 16];

/** Smaller tiles show nothing, and would only swell the page. */
const SMALLEST_TILE = 3;

const scaleOf = (map: GameMap): number => Math.min(TILE, WIDTH / (map.width + 1), HEIGHT / (map.height + 1));

/** What is the same in every run on a map, which a class needs hundreds of times. */
const sceneryOf = onceEach((map: GameMap) => {
  const scale = scaleOf(map);
  const ground = { grid: map, area: wholeArea(map), palette, isDetailed: scale >= SMALLEST_DETAILED_TILE };
  const below = (
    <>
      <g transform={`scale(${(1 / scale).toPrecision(5)})`} fill="currentColor">
        <Numbers map={map} scale={scale} />
      </g>
      <Ground {...ground} />
    </>
  );
  return { below: { __html: renderToString(below) }, above: { __html: renderToString(<Landmarks {...ground} />) } };
});

interface RunPictureProps {
  readonly map: GameMap;
  /** Null for a program that can't run. */
  readonly trace: Trace | null;
  readonly ringed: Cell | null;
  readonly label: string;
}

/** A small still picture of a run, with the ball where it ended. Rows and columns are numbered, as messages name them. */
export function RunPicture({ map, trace, ringed, label }: RunPictureProps): JSX.Element | null {
  const scale = scaleOf(map);
  if (scale < SMALLEST_TILE) return null;
  const { below, above } = sceneryOf(map);
  const [left, top] = ROOM_FOR_NUMBERS.map((pixels) => tidy(0.35 + pixels / scale));
  const [width, height] = [left + map.width + 0.4, top + map.height + 0.4].map(tidy);
  const lying = new Set(trace ? missedBonuses(map, trace) : map.bonuses);
  const stars = (areLying: boolean): { x: number; y: number }[] =>
    map.bonuses.filter((cell) => lying.has(cell) === areLying).map((cell) => centreOf(map, cell));
  const failure = trace && failurePoint(map, trace);
  return (
    <svg
      class="run"
      role="img"
      aria-label={label}
      viewBox={`${-left} ${-top} ${width} ${height}`}
      width={Math.round(width * scale)}
    >
      <g dangerouslySetInnerHTML={below} />
      <StarMarks palette={palette} at={stars(false)} />
      {trace && <Trail strokes={layOutTrail(map, trace.segments)} palette={palette} weight={1.5} />}
      <g dangerouslySetInnerHTML={above} />
      <Stars palette={palette} at={stars(true)} />
      {ringed !== null && <TileRing palette={palette} at={centreOf(map, ringed)} isAlarm />}
      <g transform={translate(centreOf(map, trace?.end ?? map.start))}>
        <Ball palette={palette} mood={trace ? finalMood(trace) : 'puzzled'} />
      </g>
      {failure && <Cross palette={palette} at={failure} />}
    </svg>
  );
}
