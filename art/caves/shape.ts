/** A sprite is drawn in a square of this side. */
export const SIDE = 32;

/** One path of a sprite. Being data, it can be drawn as SVG or on a canvas. */
export interface Shape {
  readonly d: string;
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
}

export const filled = (d: string, fill: string): Shape => ({ d, fill });

export const line = (d: string, stroke: string, width = 1.4): Shape => ({ d, stroke, width });

export const outlined = (d: string, fill: string, stroke: string, width = 1.4): Shape => ({ d, fill, stroke, width });

export const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;

export const box = (x: number, y: number, width: number, height: number, r = 0): string =>
  `M${x + r} ${y}h${width - 2 * r}q${r} 0 ${r} ${r}v${height - 2 * r}q0 ${r} ${-r} ${r}h${2 * r - width}q${-r} 0 ${-r} ${-r}v${2 * r - height}q0 ${-r} ${r} ${-r}z`;

export function star(x: number, y: number, points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, corner) => {
    const [angle, radius] = [(corner * Math.PI) / points, corner % 2 === 0 ? outer : inner];
    return `${(x + radius * Math.sin(angle)).toFixed(2)} ${(y - radius * Math.cos(angle)).toFixed(2)}`;
  });
  return `M${corners.join('L')}z`;
}
