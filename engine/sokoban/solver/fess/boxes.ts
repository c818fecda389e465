import type { Square } from '../floor';

/** The squares of some boxes, rising. */
export type Boxes = readonly Square[];

/** A box goes from one square to another, and leaves the player beside it. */
export interface Move {
  readonly from: Square;
  readonly to: Square;
  readonly player: Square;
}

/** Stands for the square of a box that is off the board. */
export const AWAY = -1;

/** Either square may be `AWAY`. */
export function withMoved(boxes: Boxes, from: Square, to: Square): Square[] {
  const moved: Square[] = [];
  let isPlaced = to === AWAY;
  for (const box of boxes) {
    if (!isPlaced && box > to) {
      moved.push(to);
      isPlaced = true;
    }
    if (box !== from) moved.push(box);
  }
  if (!isPlaced) moved.push(to);
  return moved;
}

/** Names a position exactly: a level has fewer squares than there are character codes. */
export const keyOf = (boxes: Boxes, home: Square): string => String.fromCharCode(home, ...boxes);
