import type { Cell } from '../common/grid';
import type { Level, Position } from './level';
import { FAR, pushesTo } from './solver/distances';
import { Floor } from './solver/floor';
import { Room } from './solver/room';

/**
 * The boxes that can never reach storage: walls keep them from it, or they are frozen off it.
 * Cheap enough for every push. It never accuses a box wrongly, but only the solver finds every lost position.
 */
export function stuckBoxes(level: Level, position: Position): Cell[] {
  const floor = new Floor(level, position);
  const room = new Room(floor);
  const distances = pushesTo(floor, floor.goals);
  const stuck = new Set(floor.boxes.filter((box) => distances[floor.placeOf(box, floor.player)] === FAR));
  room.place(Uint16Array.from(floor.boxes));
  for (const box of floor.boxes) {
    if (floor.isGoal[box] || stuck.has(box)) continue;
    for (const frozen of room.frozenWith(box) ?? []) if (!floor.isGoal[frozen]) stuck.add(frozen);
  }
  return [...floor.strays, ...Array.from(stuck, (box) => floor.cells[box])].sort((a, b) => a - b);
}
