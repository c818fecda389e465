import { DIRECTIONS, neighbour } from '../../engine/common/grid';
import { Random } from '../../engine/common/random';
import { type GameMap, isGrass } from '../../engine/kodable/map/map';
import { Tile } from '../../engine/kodable/map/tiles';
import { DEFINITION_MOVES, MAX_LOOP_COUNT } from '../../engine/kodable/program/program';
import type { Allowed } from '../../engine/kodable/solver/solution';
import { timed } from '../common/measure';

export interface BaselineResult {
  /** The fewest boxes over the bodies that were searched: par, if that was all of them. */
  readonly boxes: number;
  readonly bodies: number;
  readonly searched: number;
  /** Scaled up to all the bodies, if only some were searched. */
  readonly milliseconds: number;
}

const [NOT_MET, LOST, WON, START] = [-1, 0, 1, 2];

/** A move is its direction, plus four times the colour of its `Cond`, counted from 1. */
const MOVES = 16;
const LOOP_BOXES = 3;

interface PlainGraph {
  /** The state after each move, at `state * MOVES + move`. */
  readonly next: Int32Array;
  /** 1 if a program that ends in the state wins. */
  readonly wins: Uint8Array;
  /** From `starts[2s]`, where one move leads from state s; from `starts[2s + 1]`, where one loop does. */
  readonly starts: Int32Array;
  readonly ends: Int32Array;
}

/**
 * The plain search: one shortest path with no function, and one for each usable body, in a random order until `seconds`
 * are up. It shares no code with the solver, and builds its tables once. It takes up to 30 stars.
 */
export function baseline(map: GameMap, seconds = Infinity, allow: Allowed = {}): BaselineResult {
  const setUp = timed(() => plainGraph(map, allow));
  const { next } = setUp.result;
  const boxesWith = searchOn(setUp.result);
  const usable = new Set<number>();
  for (let at = START * MOVES; at < next.length; at++) if (next[at] > WON) usable.add(at % MOVES);
  const moves = allow.function === false ? [] : [...usable];
  const bodies = moves.flatMap((a) => moves.flatMap((b) => moves.map((c) => [a, b, c])));
  new Random(1).shuffle(bodies);

  let boxes = boxesWith(null);
  let searched = 0;
  const began = performance.now();
  while (searched < bodies.length && performance.now() - began < seconds * 1000) {
    boxes = Math.min(boxes, boxesWith(bodies[searched++]) + DEFINITION_MOVES);
  }
  const searching = ((performance.now() - began) * bodies.length) / Math.max(1, searched);
  return { boxes, bodies: bodies.length, searched, milliseconds: setUp.milliseconds + searching };
}

/** A state is a tile and the direction about to be rolled, whether a `Cond` just turned the ball, and the stars held. */
function plainGraph(map: GameMap, allow: Allowed): PlainGraph {
  const ahead = (cell: number, direction: number): number => neighbour(map, cell, DIRECTIONS[direction]);
  const allStars = 2 ** map.bonuses.length - 1;
  const numbers = new Map<number, number>();
  const states: { cell: number; direction: number; hasTurned: boolean; held: number }[] = [];

  function stateOf(cell: number, move: number, held: number): number {
    const [direction, hasTurned] = [move & 3, move > 3];
    if (isGrass(map, ahead(cell, direction))) return LOST;
    const key = (held * map.tiles.length + cell) * 8 + direction * 2 + Number(hasTurned);
    if (!numbers.has(key)) numbers.set(key, START + states.push({ cell, direction, hasTurned, held }));
    return numbers.get(key) ?? LOST;
  }

  const next = Array.from({ length: (START + 1) * MOVES }, (_, at): number => (at >> 4 === WON ? WON : LOST));
  const wins = [0, 1, 0];
  for (let move = 0; move < 4; move++) next[START * MOVES + move] = stateOf(map.start, move, 0);
  for (const state of states) {
    const { direction } = state;
    let { cell, held } = state;
    /** The state after each move, once the roll has met what the move waits for. */
    const row = new Array<number>(MOVES).fill(NOT_MET);
    const stop = (colour: number): void => {
      if (row[colour * 4] !== NOT_MET) return;
      for (let move = colour * 4; move < colour * 4 + 4; move++) row[move] = stateOf(cell, move, held);
    };
    let isWon = false;
    for (let to = ahead(cell, direction); !isWon && !isGrass(map, to); to = ahead(to, direction)) {
      const tile = map.tiles[(cell = to)];
      if (tile === Tile.Bonus) held |= 1 << map.bonuses.indexOf(cell);
      else if (tile >= Tile.Pink && tile <= Tile.Yellow && allow.conds !== false) stop(tile - Tile.Pink + 1);
      isWon = cell === map.target && held === allStars;
    }
    if (!isWon) stop(0);
    if (state.hasTurned) row[direction] = stateOf(state.cell, direction, state.held);
    for (const to of row) next.push(to !== NOT_MET ? to : isWon ? WON : LOST);
    wins.push(Number(isWon));
  }

  const starts = [0];
  const ends: number[] = [];
  const after = (state: number, move: number): number => next[state * MOVES + move];
  for (let state = 0; state < wins.length; state++) {
    for (let move = 0; move < MOVES; move++) if (after(state, move) !== LOST) ends.push(after(state, move));
    starts.push(ends.length);
    for (let first = 0; first < MOVES && allow.loops !== false; first++) {
      for (let second = 0; second < MOVES && after(state, first) !== LOST; second++) {
        let at = after(after(state, first), second);
        for (let round = 2; round <= MAX_LOOP_COUNT; round++) {
          const further = after(after(at, first), second);
          if (further === LOST || further === at) break;
          ends.push((at = further));
        }
      }
    }
    starts.push(ends.length);
  }
  return {
    next: Int32Array.from(next),
    wins: Uint8Array.from(wins),
    starts: Int32Array.from(starts),
    ends: Int32Array.from(ends),
  };
}

/** Gives the fewest boxes of instructions with a body. It goes one box at a time, and stops at the first win. */
function searchOn({ next, wins, starts, ends }: PlainGraph): (body: readonly number[] | null) => number {
  const [queue, isSeen] = [new Int32Array(wins.length), new Uint8Array(wins.length)];
  let length = 0;
  const reach = (state: number): void => {
    if (isSeen[state]) return;
    isSeen[state] = 1;
    queue[length++] = state;
  };
  return (body) => {
    length = 0;
    isSeen.fill(0, WON)[LOST] = 1;
    reach(START);
    // The states of b boxes begin at `layers[b + LOOP_BOXES - 1]`.
    const layers = Array.from({ length: LOOP_BOXES }, () => 0);
    for (let boxes = 0; layers[boxes] < length; boxes++) {
      const end = length;
      layers.push(end);
      for (let place = layers[boxes + LOOP_BOXES - 1]; place < end; place++) {
        const state = queue[place];
        if (wins[state]) return boxes;
        for (let at = starts[state * 2]; at < starts[state * 2 + 1]; at++) reach(ends[at]);
        if (body) reach(next[next[next[state * MOVES + body[0]] * MOVES + body[1]] * MOVES + body[2]]);
      }
      for (let place = layers[boxes]; place < layers[boxes + 1]; place++) {
        for (let at = starts[queue[place] * 2 + 1]; at < starts[queue[place] * 2 + 2]; at++) reach(ends[at]);
      }
    }
    return Infinity;
  };
}
