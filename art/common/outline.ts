import { type Area, type Point, tidy } from './geometry';

/** Clockwise on the screen: east, south, west, north. */
const DX = [1, 0, -1, 0];
const DY = [0, 1, 0, -1];

/** Path data round all the tiles of an area that are inside a shape, with every corner rounded. */
export function roundedOutline(area: Area, isInside: (x: number, y: number) => boolean, radius: number): string {
  const has = (x: number, y: number): boolean =>
    x >= area.left && x < area.right && y >= area.top && y < area.bottom && isInside(x, y);
  // The tile on the right of the edge that leaves a grid point in a heading.
  const hasOnRight = (x: number, y: number, heading: number): boolean =>
    has(x - Number(heading === 1 || heading === 2), y - Number(heading >= 2));
  const width = area.right - area.left;
  const isTraced = new Uint8Array(width * (area.bottom - area.top));

  const cornersFrom = (startX: number, startY: number): Point[] => {
    const corners: Point[] = [];
    let [x, y, heading] = [startX, startY, 0];
    do {
      if (heading === 0) isTraced[(y - area.top) * width + x - area.left] = 1;
      x += DX[heading];
      y += DY[heading];
      const left = (heading + 3) & 3;
      // Turning right first keeps tiles that touch only at a corner apart.
      const next = !hasOnRight(x, y, heading) ? (heading + 1) & 3 : hasOnRight(x, y, left) ? left : heading;
      if (next !== heading) corners.push({ x, y });
      heading = next;
    } while (x !== startX || y !== startY || heading !== 0);
    return corners;
  };

  let path = '';
  for (let y = area.top; y < area.bottom; y++) {
    for (let x = area.left; x < area.right; x++) {
      const isTopEdge = has(x, y) && !has(x, y - 1);
      if (isTopEdge && !isTraced[(y - area.top) * width + x - area.left]) path += rounded(cornersFrom(x, y), radius);
    }
  }
  return path;
}

function rounded(corners: readonly Point[], radius: number): string {
  const towards = (from: Point, to: Point): string =>
    `${tidy(from.x + Math.sign(to.x - from.x) * radius)} ${tidy(from.y + Math.sign(to.y - from.y) * radius)}`;
  const curves = corners.map((corner, index) => {
    const [before, after] = [corners.at(index - 1) ?? corner, corners[(index + 1) % corners.length]];
    return `${index === 0 ? 'M' : 'L'}${towards(corner, before)}Q${corner.x} ${corner.y} ${towards(corner, after)}`;
  });
  return `${curves.join('')}z`;
}

/** The same tiles as plain strips, for tiles too small to show a corner. */
export function strips(area: Area, isInside: (x: number, y: number) => boolean): string {
  const chunks: string[] = [];
  const parts: string[] = [];
  const isLikeRow = (y: number, other: number): boolean => {
    for (let x = area.left; x < area.right; x++) if (isInside(x, y) !== isInside(x, other)) return false;
    return true;
  };
  for (let y = area.top, height; y < area.bottom; y += height) {
    // Rows that are alike share their strips.
    height = 1;
    while (y + height < area.bottom && isLikeRow(y, y + height)) height++;
    for (let x = area.left; x < area.right; x++) {
      const start = x;
      while (x < area.right && isInside(x, y)) x++;
      if (x > start) parts.push(`M${start} ${y}H${x}v${height}H${start}z`);
      // Millions of short strings take many times the memory of their text.
      if (parts.length === 1000) chunks.push(parts.splice(0).join(''));
    }
  }
  return chunks.join('') + parts.join('');
}
