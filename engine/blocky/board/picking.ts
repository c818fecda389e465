import { type Direction, STEPS } from '../../common/grid';
import { type Block, isSolid } from './block';
import { blockAtPoint, type PlacedBlock, rootOf, type Square } from './squares';

/** Picks the block of a level round a unit cell. Unlike a path, it still picks one however the board changes. */
export interface Pointer {
  readonly x: number;
  readonly y: number;
  readonly level: number;
}

interface Board {
  readonly board: Block;
  readonly depth: number;
}

export const AT_ROOT: Pointer = { x: 0, y: 0, level: 0 };

/** The root, for a pointer that is off the board. */
export const pickedBy = ({ board, depth }: Board, { x, y, level }: Pointer): PlacedBlock =>
  blockAtPoint(board, depth, x, y, level) ?? rootOf(board, depth);

export const pointerTo = ({ x, y }: Square, level: number): Pointer => ({ x, y, level });

export function bigger(board: Board, pointer: Pointer): Pointer | null {
  const { path } = pickedBy(board, pointer);
  return path.length === 0 ? null : { ...pointer, level: path.length - 1 };
}

export function smaller(board: Board, pointer: Pointer): Pointer | null {
  const { path, block } = pickedBy(board, pointer);
  return isSolid(block) ? null : { ...pointer, level: path.length + 1 };
}

/** To the next block, keeping the level across bigger solid ones. The root has no neighbour, so it leads inside. */
export function moved(board: Board, pointer: Pointer, direction: Direction): Pointer {
  const { x, y, size, path } = pickedBy(board, pointer);
  if (path.length === 0) return smaller(board, pointer) ?? pointer;
  const across = (by: number, start: number, at: number): number => (by === 0 ? at : by > 0 ? start + size : start - 1);
  const step = STEPS[direction];
  const next = { ...pointer, x: across(step.x, x, pointer.x), y: across(step.y, y, pointer.y) };
  return blockAtPoint(board.board, board.depth, next.x, next.y, 0) ? next : pointer;
}

/** A tap picks a block of the same level; on the picked block, a smaller one; after the smallest, the root. */
export function tapped(board: Board, pointer: Pointer, x: number, y: number): Pointer {
  const there = { x, y, level: pointer.level };
  const [before, after] = [pickedBy(board, pointer), pickedBy(board, there)];
  if (before.path.join() !== after.path.join()) return there;
  return { x, y, level: isSolid(after.block) ? 0 : after.path.length + 1 };
}
