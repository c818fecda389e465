import { type Block, isSolid, type Path } from './block';

/** In unit cells, from the board's upper left corner. */
export interface Square {
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

export interface PlacedBlock extends Square {
  readonly path: Path;
  readonly block: Block;
}

/** The board's side in unit cells. */
export const sideOf = (depth: number): number => 1 << depth;

/** By child number: whether it is in the right half, and in the lower half. */
export const CHILD_X = [1, 0, 0, 1] as const;
export const CHILD_Y = [0, 0, 1, 1] as const;

export const rootOf = (board: Block, depth: number): PlacedBlock => ({
  x: 0,
  y: 0,
  size: sideOf(depth),
  path: [],
  block: board,
});

function childrenOf({ x, y, size, path, block }: PlacedBlock): PlacedBlock[] {
  if (isSolid(block)) return [];
  const half = size / 2;
  return block.map((child, index) => ({
    x: x + CHILD_X[index] * half,
    y: y + CHILD_Y[index] * half,
    size: half,
    path: [...path, index],
    block: child,
  }));
}

/** Every block, solid or split, each before its children. */
export function blocksOf(board: Block, depth: number): PlacedBlock[] {
  const found: PlacedBlock[] = [];
  const visit = (placed: PlacedBlock): void => {
    found.push(placed);
    childrenOf(placed).forEach(visit);
  };
  visit(rootOf(board, depth));
  return found;
}

export function squareOf(path: Path, depth: number): Square {
  let [x, y, size] = [0, 0, sideOf(depth)];
  for (const child of path) {
    size /= 2;
    x += CHILD_X[child] * size;
    y += CHILD_Y[child] * size;
  }
  return { x, y, size };
}

/** The block of this level at a point, or the solid one above it if the board is not split so far. Null off the board. */
export function blockAtPoint(board: Block, depth: number, x: number, y: number, level: number): PlacedBlock | null {
  const holds = (square: Square): boolean =>
    x >= square.x && x < square.x + square.size && y >= square.y && y < square.y + square.size;
  let placed = rootOf(board, depth);
  if (!holds(placed)) return null;
  for (let step = 0; step < level; step++) placed = childrenOf(placed).find(holds) ?? placed;
  return placed;
}
