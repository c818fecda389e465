import { DIRECTIONS } from '../../common/grid';
import { letterOf } from '../game';
import { type Push, untilWon } from './context';
import { type Floor, opposite, type Square } from './floor';

/** How far back a run of pushes may be moved, in runs, and how many squares may be visited in trying. */
const MOST_RUNS_BACK = 12;
const MOST_TIDYING = 3_000_000;

/** Makes pushes in turn, with a shortest walk before each. */
class Walker {
  visits = 0;
  private boxes: Uint8Array;
  private player: Square;
  /** One more than the direction that leads on from each square. */
  private readonly ways: Uint8Array;

  constructor(private readonly floor: Floor) {
    this.boxes = new Uint8Array(floor.size + 1);
    for (const box of [...floor.boxes, floor.size]) this.boxes[box] = 1;
    this.player = floor.player;
    this.ways = new Uint8Array(floor.size + 1);
  }

  /** As LURD, or null if one of them cannot be made. */
  make(pushes: readonly Push[]): string | null {
    const { next } = this.floor;
    let moves = '';
    for (const { from, to } of pushes) {
      let direction = 0;
      while (next[from * 4 + direction] !== to) direction++;
      const walk = this.boxes[from] && !this.boxes[to] ? this.walk(next[from * 4 + opposite(direction)]) : null;
      if (walk === null) return null;
      moves += walk + letterOf(DIRECTIONS[direction], true);
      this.boxes[from] = 0;
      this.boxes[to] = 1;
      this.player = from;
    }
    return moves;
  }

  /** The moves that the pushes would take, without making them. */
  cost(pushes: readonly Push[]): number {
    const { boxes, player } = this;
    this.boxes = boxes.slice();
    const moves = this.make(pushes);
    [this.boxes, this.player] = [boxes, player];
    return moves?.length ?? Infinity;
  }

  private walk(target: Square): string | null {
    const { boxes, ways, player } = this;
    const { next } = this.floor;
    if (boxes[target]) return null;
    const queue = [target];
    ways[target] = 1;
    for (let index = 0; index < queue.length && !ways[player]; index++) {
      for (let direction = 0; direction < 4; direction++) {
        const other = next[queue[index] * 4 + direction];
        if (boxes[other] || ways[other]) continue;
        ways[other] = opposite(direction) + 1;
        queue.push(other);
      }
    }
    let walk = '';
    const isReached = ways[player] > 0;
    for (let square = player; isReached && square !== target; square = next[square * 4 + ways[square] - 1]) {
      walk += letterOf(DIRECTIONS[ways[square] - 1]);
    }
    for (const square of queue) ways[square] = 0;
    this.visits += queue.length;
    return isReached ? walk : null;
  }
}

export function movesFor(floor: Floor, pushes: readonly Push[]): string {
  const moves = new Walker(floor).make(pushes);
  if (moves === null) throw new Error('The solver planned a push that the player cannot make.');
  return moves;
}

/** The same pushes in an order with less walking. A search that counts only pushes darts from box to box. */
export function tidied(floor: Floor, pushes: readonly Push[]): readonly Push[] {
  let visits = 0;
  for (let isImproved = true; isImproved && visits < MOST_TIDYING;) {
    isImproved = false;
    const runs = runsOf(pushes);
    const walker = new Walker(floor);
    for (let first = 0; first < runs.length && visits + walker.visits < MOST_TIDYING; first++) {
      for (let last = first + 1; last < Math.min(runs.length, first + MOST_RUNS_BACK); last++) {
        const between = runs.slice(first + 1, last);
        // The next push is counted too, since the walk to it changes.
        const cost = (order: Push[][]): number => walker.cost(order.flat().concat(runs[last + 1]?.[0] ?? []));
        for (const order of [
          [runs[last], runs[first], ...between],
          [...between, runs[last], runs[first]],
        ]) {
          const moves = cost(order);
          if (moves === Infinity || moves >= cost(runs.slice(first, last + 1))) continue;
          runs.splice(first, order.length, ...order);
          isImproved = true;
          break;
        }
      }
      walker.make(runs[first]);
    }
    visits += walker.visits;
    pushes = runs.flat();
  }
  // In another order, they may win sooner.
  return untilWon(floor, pushes);
}

/** Pushes of one box in a row. */
function runsOf(pushes: readonly Push[]): Push[][] {
  const runs: Push[][] = [];
  for (const [index, push] of pushes.entries()) {
    if (index > 0 && pushes[index - 1].to === push.from) runs[runs.length - 1].push(push);
    else runs.push([push]);
  }
  return runs;
}
