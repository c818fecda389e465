import { type Area, clamp, type Point } from '../../../art/common/geometry';
import type { Size } from '../../../engine/common/grid';

/** What the user has chosen. A null lets the board decide. */
export interface Camera {
  /** Pixels a tile; 0 fits the whole grid. */
  readonly scale: number | null;
  /** The point in the middle; null follows the focus. */
  readonly centre: Point | null;
}

export const AUTOMATIC: Camera = { scale: null, centre: null };

export interface View {
  readonly scale: number;
  readonly centre: Point;
  /** Where the grid's top left corner is, in pixels. */
  readonly origin: Point;
  readonly isWhole: boolean;
}

/** Room round the grid, in tiles. */
export const BORDER = 0.45;

/** How far the zoom button reaches in past the border, in pixels. A fitted grid stays clear of it. */
const CORNER_BUTTON = 22;

const LARGEST_FITTED = 72;
export const LARGEST_SCALE = 120;
/** Bounds the work of drawing, however large the grid. */
const MOST_VISIBLE_TILES = 400_000;

export function smallestScale(grid: Size, room: Size): number {
  const fittedIn = (width: number, height: number): number =>
    Math.min(width / (grid.width + 2 * BORDER), height / (grid.height + 2 * BORDER));
  const clearOfButton = Math.max(
    fittedIn(room.width - 2 * CORNER_BUTTON, room.height),
    fittedIn(room.width, room.height - 2 * CORNER_BUTTON),
  );
  const fitted = Math.min(LARGEST_FITTED, clearOfButton);
  const bounded =
    grid.width * grid.height > MOST_VISIBLE_TILES ? Math.sqrt((room.width * room.height) / MOST_VISIBLE_TILES) : 0;
  return Math.max(fitted, bounded, 0.05);
}

export interface Following {
  /** The point to keep in view. */
  readonly focus?: Point;
  /** If fitting would make tiles smaller than the first number of pixels, they start at the second. */
  readonly closeUp: readonly [below: number, scale: number];
}

export function viewOf(camera: Camera, grid: Size, room: Size, { focus, closeUp }: Following): View {
  const smallest = smallestScale(grid, room);
  const automatic = focus && smallest < closeUp[0] ? closeUp[1] : smallest;
  const scale = clamp(camera.scale ?? automatic, smallest, LARGEST_SCALE);
  const wanted = camera.centre ?? focus ?? { x: grid.width / 2, y: grid.height / 2 };
  const spare = (side: keyof Size): number => Math.max(0, grid[side] / 2 + BORDER - room[side] / scale / 2);
  const within = (value: number, side: keyof Size): number =>
    clamp(value, grid[side] / 2 - spare(side), grid[side] / 2 + spare(side));
  const centre = { x: within(wanted.x, 'width'), y: within(wanted.y, 'height') };
  const origin = {
    x: Math.round(room.width / 2 - centre.x * scale),
    y: Math.round(room.height / 2 - centre.y * scale),
  };
  return { scale, centre, origin, isWhole: spare('width') + spare('height') < 0.001 };
}

/** The tiles to draw: a little more than is visible, in whole blocks, so that most frames only slide the picture. */
export function areaOf({ scale, origin }: View, grid: Size, room: Size): Area {
  const block = Math.ceil(384 / scale);
  const low = (pixels: number): number => Math.max(0, Math.floor((-pixels / scale - 1) / block) * block);
  const high = (pixels: number, side: keyof Size): number =>
    Math.min(grid[side], Math.ceil(((room[side] - pixels) / scale + 1) / block) * block);
  return { left: low(origin.x), top: low(origin.y), right: high(origin.x, 'width'), bottom: high(origin.y, 'height') };
}
