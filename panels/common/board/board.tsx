import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Area, clamp, type Point } from '../../../art/common/geometry';
import { type Size, STEPS } from '../../../engine/common/grid';
import { t } from '../../../engine/common/translation';
import { classes, IconButton } from '../controls';
import { recall, remember } from '../host';
import { ARROW_KEYS, useKeys } from '../keys';
import type { Camera, Following, View } from './camera';
import { areaOf, AUTOMATIC, LARGEST_SCALE, smallestScale, viewOf } from './camera';
import { type DrawPhase, useGestures } from './gestures';
import { Ruler } from './rulers';

/** Draws the tiles of an area as SVG, one unit a tile. `scale` is in pixels a tile. */
export type Layer = (area: Area, scale: number) => ComponentChildren;

/** All points are in tiles. Give a board a `key` to reset its zoom for a new grid. */
export interface BoardProps extends Partial<Following> {
  readonly size: Size;
  /** What a screen reader calls it. */
  readonly label: string;
  /** What rarely changes, from the bottom up. Each is drawn again only when its function or its area changes. */
  readonly scenery: readonly Layer[];
  /** What moves, drawn on every render. */
  readonly children?: Layer;
  /** HTML laid over the board, such as confetti or a card. */
  readonly overlay?: ComponentChildren;
  readonly isNumbered?: boolean;
  /** The tile whose row and column numbers stand out. */
  readonly marked?: Point;
  /** For keys that are the board's only while it has the focus. */
  readonly handlers?: { readonly onKeyDown: (event: KeyboardEvent) => void; readonly onBlur: () => void };
  /** Hears whether all of the grid is in view. While it is, `focus` need not be kept up to date. */
  readonly onFit?: (isWhole: boolean) => void;
  readonly onTap?: (at: Point, scale: number) => void;
  readonly onHover?: (at: Point | null) => void;
  readonly onDraw?: (at: Point, phase: DrawPhase) => void;
}

const ZOOM_STEP = 1.5;
const PAN_STEP = 80;

/** A grid that fits its room, and can be zoomed and panned by mouse, keys and touch. */
export function Board(props: BoardProps): JSX.Element {
  const {
    size,
    label,
    scenery,
    children,
    overlay,
    focus,
    closeUp = [9, 24],
    isNumbered,
    marked,
    handlers,
    onFit,
    onTap,
    onHover,
    onDraw,
  } = props;
  const [element, room] = useRoom();
  const [camera, setCamera] = useCamera(size);
  const viewNow = (): View => viewOf(camera.current, size, room, { focus, closeUp });
  const inTiles = ({ x, y }: Point): Point => {
    const { origin, scale } = viewNow();
    return { x: (x - origin.x) / scale, y: (y - origin.y) / scale };
  };

  const pan = (by: Point): void => {
    const { scale, centre, isWhole } = viewNow();
    if (!isWhole) setCamera({ scale, centre: { x: centre.x - by.x / scale, y: centre.y - by.y / scale } });
  };
  const zoom = (factor: number, about?: Point): void => {
    const before = viewNow().scale;
    const smallest = smallestScale(size, room);
    const scale = clamp(before * factor, smallest, LARGEST_SCALE);
    if (scale === smallest) return setCamera({ scale: 0, centre: null });
    if (!about) return setCamera({ ...camera.current, scale });
    const fixed = inTiles(about);
    setCamera({
      scale,
      centre: { x: fixed.x - (about.x - room.width / 2) / scale, y: fixed.y - (about.y - room.height / 2) / scale },
    });
  };
  const fit = (): void => zoom(0);
  const follow = (): void => setCamera({ scale: viewNow().isWhole ? null : camera.current.scale, centre: null });

  const gestures = useGestures({
    pan,
    zoom,
    tap: (at) => onTap?.(inTiles(at), viewNow().scale),
    hover: (at) => onHover?.(at && inTiles(at)),
    draw: onDraw && ((at, phase) => onDraw(inTiles(at), phase)),
  });
  const view = viewNow();
  useLayoutEffect(() => onFit?.(view.isWhole), [view.isWhole]);
  const panKeys = Object.entries(ARROW_KEYS).map(([key, direction = 'Up']): [string, (() => void) | undefined] => [
    `Shift+${key}`,
    view.isWhole ? undefined : () => pan({ x: -STEPS[direction].x * PAN_STEP, y: -STEPS[direction].y * PAN_STEP }),
  ]);
  const [zoomIn, zoomOut] = [(): void => zoom(ZOOM_STEP), (): void => zoom(1 / ZOOM_STEP)];
  useKeys({ '+': zoomIn, '=': zoomIn, '-': zoomOut, '0': fit, '.': follow, ...Object.fromEntries(panKeys) });

  const area = areaOf(view, size, room);
  const isDrawn = room.width > 0 && room.height > 0;
  const isSmallest = view.scale === smallestScale(size, room);
  return (
    <div class={classes('board', isNumbered && 'numbered')} dir="ltr">
      {isNumbered &&
        isDrawn &&
        (['x', 'y'] as const).map((axis) => (
          <Ruler key={axis} axis={axis} view={view} area={area} marked={marked && Math.floor(marked[axis])} />
        ))}
      <div
        ref={element}
        class={classes('board-view', !view.isWhole && 'pannable', onDraw && 'drawable')}
        tabIndex={0}
        role="application"
        aria-label={label}
        {...gestures}
        {...handlers}
      >
        {isDrawn && (
          <>
            <Sheet view={view} area={area} name="scenery">
              {scenery.map((layer, index) => (
                <StillLayer key={index} layer={layer} area={area} scale={view.scale} />
              ))}
            </Sheet>
            <Sheet view={view} area={area} name="sprites">
              {children?.(area, view.scale)}
            </Sheet>
          </>
        )}
      </div>
      <div class="zoom" role="group" aria-label={t('Zoom')}>
        {focus && camera.current.centre && (
          <IconButton icon="target" label={t('Follow')} shortcut="." onClick={follow} />
        )}
        <IconButton
          icon="zoom-in"
          label={t('Zoom in')}
          shortcut="+"
          isDisabled={view.scale === LARGEST_SCALE}
          onClick={zoomIn}
        />
        <IconButton icon="zoom-out" label={t('Zoom out')} shortcut="-" isDisabled={isSmallest} onClick={zoomOut} />
        <IconButton icon="screen-full" label={t('Fit')} shortcut="0" isDisabled={isSmallest} onClick={fit} />
      </div>
      {overlay}
    </div>
  );
}

/** The user's zoom and pan. They outlive the page, but not the board. */
function useCamera({ width, height }: Size): [{ readonly current: Camera }, (next: Camera) => void] {
  // A hidden panel may be turned to another file.
  const grid = `${width} ${height} ${recall<string>('uri')}`;
  const [shown, setShown] = useState(() => {
    const kept = recall<{ grid: string; camera: Camera }>('camera');
    return kept?.grid === grid ? kept.camera : AUTOMATIC;
  });
  // Held outside state, because several gestures may come between two renders.
  const camera = useRef(shown);
  useLayoutEffect(() => remember('camera', { grid, camera: shown }), [grid, shown]);
  useLayoutEffect(() => () => remember('camera', undefined), []);
  return [camera, (next) => setShown((camera.current = next))];
}

/** An element's size in pixels, kept up to date. */
export function useRoom(): [{ current: HTMLDivElement | null }, Size] {
  const element = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setRoom({ width: contentRect.width, height: contentRect.height }),
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return [element, room];
}

function StillLayer({ layer, area, scale }: { layer: Layer; area: Area; scale: number }): JSX.Element {
  return useMemo(() => <g>{layer(area, scale)}</g>, [layer, area.left, area.top, area.right, area.bottom, scale]);
}

/** A picture of its own, which the browser can slide without drawing it again. */
function Sheet({
  view: { scale, origin },
  area,
  name,
  children,
}: {
  view: View;
  area: Area;
  name: string;
  children: ComponentChildren;
}): JSX.Element {
  // Whole pixels, with room for what spills over the grid's edge.
  const pad = Math.ceil(Math.max(scale, 16));
  const [left, top] = [area.left, area.top].map((tiles) => Math.floor(tiles * scale) - pad);
  const [width, height] = [area.right * scale + pad - left, area.bottom * scale + pad - top].map(Math.ceil);
  return (
    <div class={`sheet ${name}`} style={{ transform: `translate(${origin.x + left}px, ${origin.y + top}px)` }}>
      <svg
        width={width}
        height={height}
        viewBox={[left, top, width, height].map((pixels) => pixels / scale).join(' ')}
        aria-hidden="true"
      >
        {children}
      </svg>
    </div>
  );
}
