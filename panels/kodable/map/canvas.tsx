import type { JSX } from 'preact';
import { useCallback, useRef, useState } from 'preact/hooks';
import type { Point } from '../../../art/common/geometry';
import { between, clamp, contains, roundSquare, stamped, translate, wholeArea } from '../../../art/common/geometry';
import { Ball } from '../../../art/kodable/ball';
import { centresOf } from '../../../art/kodable/ground';
import type { Palette } from '../../../art/kodable/palette';
import { Stars, TileRing } from '../../../art/kodable/pieces';
import { cellAt, STEPS } from '../../../engine/common/grid';
import { t } from '../../../engine/common/translation';
import { colourOfTile, placeText, Tile, type TileGrid, tileText } from '../../../engine/kodable';
import { Board, type Layer } from '../../common/board/board';
import type { DrawPhase } from '../../common/board/gestures';
import { ARROW_KEYS, useKeys } from '../../common/keys';
import { useMapLayers } from '../layers';

interface CanvasProps {
  readonly grid: TileGrid;
  readonly palette: Palette;
  readonly brush: Tile;
  /** The centre of the tile that the banner names. */
  readonly named: Point | undefined;
  /** One whole stroke, so that it is one step to undo. */
  readonly onPaint: (places: readonly Point[]) => void;
}

const tileAt = ({ x, y }: Point): Point => ({ x: Math.floor(x), y: Math.floor(y) });
const middleOf = ({ x, y }: Point): Point => ({ x: x + 0.5, y: y + 0.5 });

/** The tiles after `from` up to `to`, joined by their sides, since a fast pointer skips some. */
function tilesBetween(from: Point, to: Point): Point[] {
  const steps = Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
  return Array.from({ length: steps }, (_, index) => {
    const x = Math.round(between(from, to, (index + 1) / steps).x);
    return { x, y: from.y + Math.sign(to.y - from.y) * (index + 1 - Math.abs(x - from.x)) };
  });
}

/** The map, to be painted by pointer or by keys. */
export function Canvas({ grid, palette, brush, named, onPaint }: CanvasProps): JSX.Element {
  const stroke = useRef<readonly Point[]>([]);
  const [wet, setWet] = useState(stroke.current);
  const [hovered, setHovered] = useState<Point | null>(null);
  const keyed = useRef<Point>(null);
  const [cursor, setCursor] = useState(keyed.current);
  const isInside = (tile: Point): boolean => contains(wholeArea(grid), tile);

  const draw = (at: Point, phase: DrawPhase): void => {
    const last = stroke.current.at(-1);
    const tiles = phase === 'start' || !last ? [tileAt(at)] : [...stroke.current, ...tilesBetween(last, tileAt(at))];
    if (phase === 'end') onPaint(tiles.filter(isInside));
    setWet((stroke.current = phase === 'start' || phase === 'move' ? tiles : []));
    setHovered(null);
  };
  const step = ({ x, y }: Point): void => {
    const from = keyed.current;
    keyed.current = from
      ? { x: clamp(from.x + x, 0, grid.width - 1), y: clamp(from.y + y, 0, grid.height - 1) }
      : { x: 0, y: 0 };
    setCursor(keyed.current);
  };
  const paintAtCursor = (): void => (keyed.current ? onPaint([keyed.current]) : step({ x: 0, y: 0 }));
  useKeys({
    ...Object.fromEntries(
      Object.entries(ARROW_KEYS).map(([key, direction = 'Up']) => [key, () => step(STEPS[direction])]),
    ),
    Space: paintAtCursor,
    Enter: paintAtCursor,
  });

  const [ground, landmarks] = useMapLayers(grid, palette);
  const pieces = useCallback<Layer>(
    (area) => (
      <>
        <Stars palette={palette} at={centresOf(grid, area, Tile.Bonus)} />
        {centresOf(grid, area, Tile.Start).map((at) => (
          <g key={translate(at)} transform={translate(at)}>
            <Ball palette={palette} mood="happy" />
          </g>
        ))}
      </>
    ),
    [grid, palette],
  );
  const colour = colourOfTile(brush);
  const wetColour = colour
    ? palette.colours[colour]
    : brush === Tile.Grass
      ? palette.grass
      : brush === Tile.Bonus
        ? palette.star
        : palette.path;
  const outlined = [hovered, cursor].filter((tile) => tile !== null).filter(isInside);
  const cell = cursor && isInside(cursor) ? cellAt(grid, cursor.x, cursor.y) : null;

  return (
    <Board
      size={grid}
      label={t('The map. Arrow keys choose a tile, and Space paints it.')}
      isNumbered
      focus={cursor ? middleOf(cursor) : undefined}
      closeUp={[0, 0]}
      marked={outlined.at(0) ?? named}
      scenery={[ground, landmarks, pieces]}
      onDraw={draw}
      onHover={(at) => setHovered(at && tileAt(at))}
      overlay={
        <p class="screen-reader-only" aria-live="polite">
          {cell !== null && `${placeText(grid, cell)}: ${tileText(grid.tiles[cell])}`}
        </p>
      }
    >
      {() => (
        <>
          <path d={stamped(wet.filter(isInside).map(middleOf), roundSquare(1, 0.2))} fill={wetColour} />
          {named && <TileRing palette={palette} at={named} isAlarm />}
          {outlined.map((tile, index) => (
            <TileRing key={index} palette={palette} at={middleOf(tile)} isAlarm={false} />
          ))}
        </>
      )}
    </Board>
  );
}
