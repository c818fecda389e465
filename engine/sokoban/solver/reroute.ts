import { Random } from '../../common/random';
import type { Push, SearchContext, Stepper } from './context';
import { FAR, pushesTo } from './distances';
import { opposite, type Square } from './floor';
import { Queue } from './queue';
import { BOUND, hashOf, NONE, PARENT, PUSHES, States } from './states';

const MOST_FREED = 4;
const POSITIONS_A_PUSH = 20;
const MOST_TABLE_SQUARES = 500_000;

// This search has one end, so it keeps other things in the second end's slots.
const MOVE = PARENT + 1;
const EXPANDED_AT = PUSHES + 1;

/** What one box does in a solution. */
interface Journey {
  readonly squares: Square[];
  /** When it makes each push. */
  readonly times: number[];
}

/**
 * Shortens a solution a few boxes at a time. The other boxes make their pushes in the old order, while the freed ones
 * may move at any moment, go any way and swap their storage. A* finds the fewest pushes for them.
 */
export class Rerouter implements Stepper {
  readonly isFull = false;
  private readonly random = new Random(1);
  private readonly tables = new Map<Square, Int32Array>();
  /** Tries since the last that saved a push. */
  failures = 0;

  constructor(
    private readonly context: SearchContext,
    private readonly bytes: number,
  ) {}

  /** Makes one try. */
  advance(): boolean {
    const { context } = this;
    const solution = context.best ?? [];
    const journeys = journeysIn(context.floor.boxes, solution);
    context.count(1 + (solution.length >> 4));
    const freed = this.choose(journeys);
    const found = this.search(solution, journeys, freed);
    this.failures = found && found.length < solution.length ? 0 : this.failures + 1;
    if (found) context.offer(found);
    return true;
  }

  private distancesTo(goal: Square): Int32Array {
    const { tables, context } = this;
    let table = tables.get(goal);
    if (!table) {
      if (tables.size * context.floor.size > MOST_TABLE_SQUARES) tables.clear();
      context.count(20);
      tables.set(goal, (table = pushesTo(context.floor, [goal])));
    }
    return table;
  }

  /** Any box, and some that cross its way or move just before or after it. */
  private choose(journeys: readonly Journey[]): Journey[] {
    const { random } = this;
    const moved = journeys.filter(({ times }) => times.length > 0);
    const count = Math.min(journeys.length, 1 + random.below(Math.min(MOST_FREED, 2 + (this.failures >> 3))));
    const freed = [random.pick(moved)];
    for (let tries = 0; freed.length < count && tries < 50; tries++) {
      const { squares, times } = random.pick(freed);
      const step = random.below(times.length);
      const other = random.pick(journeys);
      const isNear =
        tries > 30 ||
        (random.below(2) === 0
          ? other.times.some((time) => Math.abs(time - times[step]) <= 2)
          : other.squares[0] === squares[step] || other.squares.at(-1) === squares[step]);
      if (isNear && !freed.includes(other)) freed.push(other);
    }
    return freed;
  }

  /** A state is the freed boxes, the player, and how many of the other pushes have been made. */
  private search(solution: readonly Push[], journeys: readonly Journey[], freed: readonly Journey[]): Push[] | null {
    const { context } = this;
    const { floor, room } = context;
    const { next } = floor;
    const width = freed.length;
    const skipped = new Set(freed.flatMap(({ times }) => times));
    const script = solution.filter((_, time) => !skipped.has(time));
    const tables = freed.map(({ squares }) => this.distancesTo(squares[squares.length - 1]));
    const places = new Int32Array(width);
    const cheapest = (box: number, used: number): number => {
      let least = FAR;
      for (let goal = 0; goal < width; goal++) {
        const cost = used & (1 << goal) ? FAR : tables[goal][places[box]];
        if (cost < least)
          least = Math.min(least, box + 1 < width ? cost + cheapest(box + 1, used | (1 << goal)) : cost);
      }
      return least;
    };
    const states = new States(width + 1, this.bytes);
    const queue = new Queue();
    const boxes = new Uint16Array(width + 1);
    const child = new Uint16Array(width + 1);
    const offer = (parent: number, player: Square, pushes: number, move: number): void => {
      for (let box = 0; box < width; box++) places[box] = floor.placeOf(child[box], player);
      const bound = cheapest(0, 0);
      if (pushes + bound >= skipped.size) return;
      let hash = hashOf(child[width] + floor.size);
      for (let box = 0; box < width; box++) hash = (hash + hashOf(child[box])) | 0;
      context.count();
      const state = states.intern(child, hash, room.homeOf(player));
      if (states.get(state, PUSHES) !== NONE && states.get(state, PUSHES) <= pushes) return;
      states.set(state, PUSHES, pushes);
      states.set(state, PARENT, parent);
      states.set(state, MOVE, move);
      states.set(state, BOUND, bound);
      queue.add(state, pushes + bound);
    };

    const others = journeys.filter((journey) => !freed.includes(journey)).map(({ squares }) => squares[0]);
    room.place(others);
    child.set(freed.map(({ squares }) => squares[0]).sort((a, b) => a - b));
    for (let box = 0; box < width; box++) room.put(child[box]);
    offer(NONE, floor.player, 0, NONE);
    for (let box = 0; box < width; box++) room.lift(child[box]);
    const most = solution.length * POSITIONS_A_PUSH * (1 + (this.failures >> 5));
    let now = 0;
    while (queue.size > 0 && states.count < most && !states.isFull && !context.isLate) {
      const state = queue.take();
      const pushes = states.get(state, PUSHES);
      if (states.get(state, EXPANDED_AT) === pushes) continue;
      states.set(state, EXPANDED_AT, pushes);
      const home = states.read(state, boxes);
      const time = boxes[width];
      if (time === script.length && states.get(state, BOUND) === 0) return this.pushesTo(states, state);
      for (; now < time; now++) room.move(script[now].from, script[now].to);
      for (; now > time; now--) room.move(script[now - 1].to, script[now - 1].from);
      for (let box = 0; box < width; box++) room.put(boxes[box]);
      room.survey(home);
      context.count();
      const canPush = (move: number): boolean => room.reached[next[opposite(move)]] === 1 && room.isFree(next[move]);
      for (let move = 0; move < width * 4; move++) {
        const from = boxes[move >> 2];
        const to = next[from * 4 + (move & 3)];
        if (room.dead[to] || !canPush(from * 4 + (move & 3))) continue;
        child.set(boxes);
        let index = move >> 2;
        for (; index > 0 && child[index - 1] > to; index--) child[index] = child[index - 1];
        for (; index + 1 < width && child[index + 1] < to; index++) child[index] = child[index + 1];
        child[index] = to;
        room.move(from, to);
        offer(state, from, pushes + 1, from * 4 + (move & 3));
        room.move(to, from);
      }
      if (time < script.length) {
        const { from, to } = script[time];
        let move = from * 4;
        while (next[move] !== to) move++;
        if (canPush(move)) {
          child.set(boxes);
          child[width]++;
          room.move(from, to);
          offer(state, from, pushes, move);
          room.move(to, from);
        }
      }
      for (let box = 0; box < width; box++) room.lift(boxes[box]);
    }
    return null;
  }

  private pushesTo(states: States, last: number): Push[] {
    const pushes: Push[] = [];
    for (let state = last; states.get(state, PARENT) !== NONE; state = states.get(state, PARENT)) {
      const move = states.get(state, MOVE);
      pushes.push({ from: move >> 2, to: this.context.floor.next[move] });
    }
    return pushes.reverse();
  }
}

function journeysIn(boxes: readonly Square[], solution: readonly Push[]): Journey[] {
  const journeys = boxes.map((box): Journey => ({ squares: [box], times: [] }));
  const bySquare = new Map(journeys.map((journey) => [journey.squares[0], journey]));
  solution.forEach(({ from, to }, time) => {
    const journey = bySquare.get(from);
    if (!journey) return;
    journey.squares.push(to);
    journey.times.push(time);
    bySquare.set(to, journey);
  });
  return journeys;
}
