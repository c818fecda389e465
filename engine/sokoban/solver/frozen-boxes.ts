import { type Bound, canMatch, Matching } from './bound';
import { FAR, pushesTo } from './distances';
import { type Floor, PLACES, type Square } from './floor';

const MOST_KEPT_DISTANCES = 4_000_000;
/** Positions that the search must have looked at for each table of distances made here, to keep this a side line. */
const WORK_A_TABLE = 50;

/** Boxes that freeze on storage are walls from then on, and may shut the others out. */
export class FrozenBoxCheck {
  private readonly kept = new Map<string, Bound>();
  private tables = 0;

  constructor(private readonly floor: Floor) {}

  /** True only if the boxes can no longer have a goal each. */
  isLost(frozen: Square[], boxes: ArrayLike<Square>, player: Square, work: number): boolean {
    const { floor, kept } = this;
    if (!canMatch(floor)) return false;
    const key = String.fromCharCode(...frozen.sort((a, b) => a - b));
    let bound = kept.get(key);
    if (!bound) {
      if (this.tables > 500 + work / WORK_A_TABLE) return false;
      if (kept.size * boxes.length * floor.size * PLACES > MOST_KEPT_DISTANCES) kept.clear();
      const next = floor.next.map((to, move) => (frozen.includes(to) || frozen.includes(move >> 2) ? floor.size : to));
      bound = new Matching(
        floor,
        floor.goals.map((goal) => pushesTo(floor, [goal], next)),
      );
      kept.set(key, bound);
      this.tables += boxes.length;
    }
    return bound.load(boxes, player) === FAR;
  }
}
