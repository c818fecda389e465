import { DIRECTIONS } from '../../common/grid';
import { letterOf } from '../game';
import { type Floor, opposite, type Square } from './floor';
import type { Push } from './search';

/** Pushes as LURD, with a shortest walk before each. */
export function movesFor(floor: Floor, pushes: readonly Push[]): string {
  const boxes = new Set(floor.boxes);
  let { player } = floor;
  let moves = '';
  for (const { from, to } of pushes) {
    const direction = floor.next.subarray(from * 4, from * 4 + 4).indexOf(to);
    moves += walk(floor, boxes, player, floor.next[from * 4 + opposite(direction)]);
    moves += letterOf(DIRECTIONS[direction], true);
    boxes.add(to).delete(from);
    player = from;
  }
  return moves;
}

function walk({ next, size }: Floor, boxes: ReadonlySet<Square>, from: Square, to: Square): string {
  const routes = new Map([[from, '']]);
  for (const [square, route] of routes) {
    if (square === to) return route;
    for (const [index, direction] of DIRECTIONS.entries()) {
      const other = next[square * 4 + index];
      if (other !== size && !boxes.has(other) && !routes.has(other)) routes.set(other, route + letterOf(direction));
    }
  }
  throw new Error('The solver planned a push that the player cannot walk to.');
}
