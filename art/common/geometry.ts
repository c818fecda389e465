import { type Cell, type Size, xOf, yOf } from '../../engine/common/grid';

/** Pictures are drawn in tiles: the tile in column x and row y, from 0, is the unit square at (x, y). */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Whole tiles, from `left` and `top` up to but not including `right` and `bottom`. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export type Theme = 'light' | 'dark' | 'high-contrast' | 'high-contrast-light';

export const wholeArea = ({ width, height }: Size): Area => ({ left: 0, top: 0, right: width, bottom: height });

export const centreOf = (size: Size, cell: Cell): Point => ({ x: xOf(size, cell) + 0.5, y: yOf(size, cell) + 0.5 });

export const contains = (area: Area, { x, y }: Point): boolean =>
  x >= area.left && x < area.right && y >= area.top && y < area.bottom;

export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

export const between = (from: Point, to: Point, fraction: number): Point => ({
  x: from.x + (to.x - from.x) * fraction,
  y: from.y + (to.y - from.y) * fraction,
});

/** Starts and ends gently. */
export const ease = (fraction: number): number => fraction * fraction * (3 - 2 * fraction);

/** Keeps path data short. */
export const tidy = (value: number): number => Math.round(value * 1000) / 1000;

export const translate = ({ x, y }: Point): string => `translate(${tidy(x)} ${tidy(y)})`;

export function* tilesIn(area: Area): Generator<Point> {
  for (let y = area.top; y < area.bottom; y++) for (let x = area.left; x < area.right; x++) yield { x, y };
}

/** Path data for one shape at many points, which draws far faster than an element for each. `shape` is relative. */
export const stamped = (points: readonly Point[], shape: string): string =>
  points.map(({ x, y }) => `M${tidy(x)} ${tidy(y)}${shape}`).join('');

/** A relative shape for `stamped`: a square with round corners, about its centre. */
export function roundSquare(side: number, radius: number): string {
  const [r, straight] = [radius, tidy(side - 2 * radius)];
  return `m${tidy(r - side / 2)} ${-side / 2}h${straight}q${r} 0 ${r} ${r}v${straight}q0 ${r} ${-r} ${r}h${-straight}q${-r} 0 ${-r} ${-r}v${-straight}q0 ${-r} ${r} ${-r}z`;
}

/** Numbers every row or column if there is room, else every 2nd, 5th, 10th and so on. */
export function numberingStep(pixelsPerTile: number, pixelsPerNumber: number): number {
  for (let step = 1; ; step *= 10) {
    const fitting = [step, step * 2, step * 5].find((candidate) => candidate * pixelsPerTile >= pixelsPerNumber);
    if (fitting) return fitting;
  }
}
