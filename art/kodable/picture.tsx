import type { ComponentChildren, JSX } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { counted, printable } from '../../engine/common/words';
import { type GameMap, Tile, type Trace, verdictOf } from '../../engine/kodable';
import { centreOf, numberingStep, tidy, translate, wholeArea } from '../common/geometry';
import { Ball } from './ball';
import { Ground, Landmarks, stripsOf } from './ground';
import { failurePoint } from './motion';
import { type Palette, PALETTES } from './palette';
import { AnimatedRun, hasStarShapes, MOST_ANIMATED_MOVES } from './picture-animation';
import { Cross, Stars } from './pieces';
import { Trail } from './trail';
import { layOutTrail } from './trail-layout';

const PAGE_WIDTH = 794;
const MARGIN = 56;
const ROOM = PAGE_WIDTH - 2 * MARGIN;
const MAP_TOP = 128;
const LARGEST_TILE = 64;
const SMALLEST_DETAILED_TILE = 8;
/** On smaller tiles the trail keeps its width, and soon loses its arrows. */
const THINNEST_TRAIL_TILE = 4;
const INK = '#222222';

/** An A4 page, at 96 pixels an inch. */
const WORKSHEET_HEIGHT = 1123;
const BOX = 48;
const BOX_GAP = 9;
const BOXES_A_ROW = 12;
const MOST_BOXES = 60;

const scaleFor = (map: GameMap, height: number): number =>
  Math.min(LARGEST_TILE, ROOM / map.width, height / map.height);

/** A self-contained SVG of a map, with the ball rolling through it if there is a trace. */
export function pictureOf(title: string, map: GameMap, trace: Trace | null): string {
  const palette = PALETTES.light;
  const scale = scaleFor(map, 900);
  const failure = trace && failurePoint(map, trace);
  const isCut = trace && trace.segments.length > MOST_ANIMATED_MOVES;
  const caption = trace
    ? verdictOf(map, trace) + (isCut ? ` · first ${counted(MOST_ANIMATED_MOVES, 'move')} animated` : '')
    : taskOf(map);
  return page(
    title,
    caption,
    MAP_TOP + map.height * scale + MARGIN,
    <NumberedMap
      map={map}
      scale={scale}
      palette={palette}
      trail={
        trace && (
          <Trail
            strokes={layOutTrail(map, trace.segments)}
            palette={palette}
            weight={Math.max(1, THINNEST_TRAIL_TILE / scale)}
          />
        )
      }
    >
      {failure && <Cross palette={palette} at={failure} />}
      {trace?.segments.length ? (
        <AnimatedRun map={map} trace={trace} palette={palette} />
      ) : (
        <StillPieces map={map} palette={palette} />
      )}
    </NumberedMap>,
  );
}

/** A still page for printing in grey: the map, and empty boxes to fill. */
export function worksheetOf(title: string, map: GameMap): string {
  const palette = PALETTES.print;
  const boxes = Math.min(map.boxLimit ?? 2 * BOXES_A_ROW, MOST_BOXES);
  const boxesHeight = Math.ceil(boxes / BOXES_A_ROW) * (BOX + BOX_GAP);
  const scale = scaleFor(map, WORKSHEET_HEIGHT - MAP_TOP - boxesHeight - 290);
  const top = MAP_TOP + map.height * scale + 76;
  return page(
    title,
    taskOf(map),
    WORKSHEET_HEIGHT,
    <>
      <NumberedMap map={map} scale={scale} palette={palette}>
        <StillPieces map={map} palette={palette} />
      </NumberedMap>
      <g transform={translate({ x: MARGIN, y: top })} font-size={14}>
        <text y={-12} font-weight="bold">
          My program
        </text>
        {Array.from({ length: boxes }, (_, index) => {
          const [x, y] = [index % BOXES_A_ROW, Math.floor(index / BOXES_A_ROW)].map((place) => place * (BOX + BOX_GAP));
          return (
            <rect
              key={index}
              class="box"
              x={x}
              y={y}
              width={BOX}
              height={BOX}
              rx={8}
              fill="none"
              stroke="#000"
              stroke-width={1.5}
            />
          );
        })}
        <text y={boxesHeight + 22}>
          The ball rolls until it meets grass. To turn on a p, o or y tile, write its letter with the arrow.
        </text>
        <text y={boxesHeight + 44}>An arrow or a call takes 1 box. A loop takes 3, and so does the function.</text>
      </g>
      <text x={MARGIN} y={WORKSHEET_HEIGHT - MARGIN} font-size={15}>
        Name: ______________________________
      </text>
    </>,
  );
}

function taskOf({ bonuses, boxLimit }: GameMap): string {
  const task =
    bonuses.length > 0 ? `Collect ${counted(bonuses.length, 'star')}, then roll to the flag.` : 'Roll to the flag.';
  return boxLimit === null ? task : `${task} Use at most ${counted(boxLimit, 'box', 'boxes')}.`;
}

function page(rawTitle: string, caption: string, height: number, content: JSX.Element): string {
  const title = printable(rawTitle);
  const svg = (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      width={PAGE_WIDTH}
      height={Math.ceil(height)}
      viewBox={`0 0 ${PAGE_WIDTH} ${Math.ceil(height)}`}
      role="img"
      font-family="system-ui, sans-serif"
      fill={INK}
    >
      <title>{title}</title>
      <desc>{caption}</desc>
      <rect width="100%" height="100%" fill="#fff" />
      <text
        x={MARGIN}
        y={52}
        font-size={Math.max(12, Math.min(28, Math.floor((ROOM * 1.6) / title.length)))}
        font-weight="bold"
      >
        {title}
      </text>
      <text x={MARGIN} y={78} font-size={16}>
        {caption}
      </text>
      {content}
    </svg>
  );
  // HTML allows what XML does not: an empty attribute as a bare name, and `]]>` in text.
  const markup = renderToString(svg).replaceAll('<path d ', '<path ').replaceAll(']]>', ']]&gt;');
  return `<?xml version="1.0" encoding="UTF-8"?>\n${markup}\n`;
}

interface MapProps {
  readonly map: GameMap;
  readonly palette: Palette;
}

const StillPieces = ({ map, palette }: MapProps): JSX.Element => (
  <>
    {hasStarShapes(map) && <Stars palette={palette} at={map.bonuses.map((cell) => centreOf(map, cell))} />}
    <g transform={translate(centreOf(map, map.start))}>
      <Ball palette={palette} mood="happy" />
    </g>
  </>
);

function NumberedMap(
  props: MapProps & { scale: number; trail?: ComponentChildren; children: ComponentChildren },
): JSX.Element {
  const { map, palette, scale, trail, children } = props;
  const ground = { grid: map, area: wholeArea(map), palette, isDetailed: scale >= SMALLEST_DETAILED_TILE };
  const step = numberingStep(scale, 20);
  const numbers = (count: number): number[] =>
    Array.from({ length: Math.floor(count / step) }, (_, index) => (index + 1) * step);
  const gap = -0.3 * scale - 6;
  return (
    <g transform={translate({ x: (PAGE_WIDTH - map.width * scale) / 2, y: MAP_TOP })}>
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
      <g transform={`scale(${scale.toPrecision(6)})`}>
        <Ground {...ground} />
        {!hasStarShapes(map) && <path d={stripsOf(map, ground.area, Tile.Bonus)} fill={palette.starEdge} />}
        {trail}
        <Landmarks {...ground} />
        {children}
      </g>
    </g>
  );
}
