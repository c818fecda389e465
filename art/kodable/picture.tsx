import { t } from '../../engine/common/translation';
import { printable } from '../../engine/common/words';
import { type GameMap, type Trace, verdictOf } from '../../engine/kodable';
import { clamp } from '../common/geometry';
import { emsOf } from '../common/lettering';
import { Drawing, svgFile } from '../common/svg-file';
import { failurePoint } from './motion';
import { goalOf, LARGEST_TILE, NumberedMap, StillPieces } from './numbered-map';
import { PALETTES } from './palette';
import { AnimatedRun, MOST_ANIMATED_MOVES } from './picture-animation';
import { Cross } from './pieces';
import { isRightToLeft } from './worksheet/text';

const WIDTH = 794;
const MARGIN = 56;
const ROOM = WIDTH - 2 * MARGIN;
const MAP_TOP = 128;
const TALLEST_MAP = 900;

const startOf = (text: string): { x: number; direction?: string } =>
  isRightToLeft(text) ? { x: WIDTH - MARGIN, direction: 'rtl' } : { x: MARGIN };

/** A self-contained SVG of a map, with the ball rolling through it if there is a trace. */
export function pictureOf(title: string, map: GameMap, trace: Trace | null): string {
  const palette = PALETTES.light;
  const scale = Math.min(LARGEST_TILE, ROOM / map.width, TALLEST_MAP / map.height);
  const failure = trace && failurePoint(map, trace);
  const caption = trace ? captionOf(map, trace) : goalOf(map);
  const heading = printable(title);
  const at = { x: (WIDTH - map.width * scale) / 2, y: MAP_TOP };
  return svgFile(
    <Drawing
      title={title}
      description={caption}
      width={WIDTH}
      height={Math.ceil(MAP_TOP + map.height * scale + MARGIN)}
    >
      <text
        {...startOf(heading)}
        y={52}
        font-size={clamp(Math.floor(ROOM / emsOf(heading, { isBold: true })), 12, 28)}
        font-weight="bold"
      >
        {heading}
      </text>
      <text {...startOf(caption)} y={78} font-size={16}>
        {caption}
      </text>
      <NumberedMap map={map} at={at} scale={scale} palette={palette} trace={trace}>
        {failure && <Cross palette={palette} at={failure} />}
        {trace?.segments.length ? (
          <AnimatedRun map={map} trace={trace} palette={palette} />
        ) : (
          <StillPieces map={map} palette={palette} />
        )}
      </NumberedMap>
    </Drawing>,
  );
}

const captionOf = (map: GameMap, trace: Trace): string =>
  trace.segments.length > MOST_ANIMATED_MOVES
    ? `${verdictOf(map, trace)} · ${t('first {moves, number} moves animated', { moves: MOST_ANIMATED_MOVES })}`
    : verdictOf(map, trace);
