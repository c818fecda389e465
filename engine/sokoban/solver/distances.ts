import { type Floor, opposite, PLACES, type Square } from './floor';

/** Further than any sum of real distances: there is no way. */
export const FAR = 1 << 24;

/** For each place, the pushes that a lone box needs from there to the nearest of `goals`. `next` may add walls. */
export function pushesTo(floor: Floor, goals: readonly Square[], next = floor.next): Int32Array {
  const sides = (goal: Square): number[] => Array.from({ length: PLACES }, (_, side) => goal * PLACES + side);
  return spread(floor, next, goals.flatMap(sides), true);
}

/** For each place, the pushes that the nearest of `boxes` needs, alone, to get there. */
export const pushesFrom = (floor: Floor, boxes: readonly Square[]): Int32Array =>
  spread(
    floor,
    floor.next,
    boxes.map((box) => floor.placeOf(box, floor.player)),
    false,
  );

function spread(floor: Floor, next: Int32Array, queue: number[], isPulling: boolean): Int32Array {
  const { size } = floor;
  const distances = new Int32Array(size * PLACES).fill(FAR);
  for (const place of queue) distances[place] = 0;
  for (const place of queue) {
    const box = Math.floor(place / PLACES);
    for (let direction = 0; direction < 4; direction++) {
      const to = next[box * 4 + direction];
      const before = isPulling ? to : next[box * 4 + opposite(direction)];
      const after = isPulling ? next[to * 4 + direction] : box;
      if (to === size || before === size || after === size || floor.placeOf(box, before) !== place) continue;
      const reached = floor.placeOf(to, after);
      if (distances[reached] !== FAR) continue;
      distances[reached] = distances[place] + 1;
      queue.push(reached);
    }
  }
  return distances;
}

/** Marks the walls, and the squares from which no box can reach storage. */
export function deadSquares(floor: Floor): Uint8Array {
  const distances = pushesTo(floor, floor.goals);
  const dead = new Uint8Array(floor.size + 1).fill(1);
  for (const [place, distance] of distances.entries()) if (distance < FAR) dead[Math.floor(place / PLACES)] = 0;
  return dead;
}
