import { NONE } from './board';
import { ALL_MOVES, GRASS, type MoveSet } from './codes';
import type { Meter } from './meter';
import type { Quest } from './position';
import { IntList, PairTable } from './tables';
import type { Tally } from './tally';

/** A heading, whether a `Cond` just turned the ball, and the stars held: all that the rest of a run depends on. */
export type State = number;

/** The run was won during an earlier move. Any move may follow. */
export const WON: State = 0;
export const ORIGIN: State = 1;

/** Marks an edge on which a move is dropped or left over. */
export const UNCLEAN = 1 << 16;

/**
 * The edges of state s fill `edges` from `starts[s]` up to `starts[s + 1]`, two numbers each:
 * the state at the other end, and the set of moves that take it, perhaps with `UNCLEAN`.
 */
export interface Edges {
  readonly starts: Int32Array;
  readonly edges: Int32Array;
}

export interface StateGraph {
  readonly size: number;
  readonly moves: Edges;
  /** The states in which a program may end. */
  readonly goals: Int32Array;
}

/** Every state that can be reached, and the moves between them. */
export function buildStates({ board, from, ending }: Quest, tally: Tally, meter: Meter): StateGraph {
  const states = new PairTable(meter);
  const [starts, edges, goals] = [new IntList(meter), new IntList(meter), new IntList(meter)];
  const link = (to: State, moves: MoveSet): void => {
    edges.push(to);
    edges.push(moves);
  };
  const setOff = (spot: number, signal: number, held: number): void => {
    for (let direction = 0; direction < 4; direction++) {
      const heading = board.headingFrom(spot, direction);
      if (heading === NONE || !tally.admits(held, heading)) continue;
      link(states.numberOf(heading * 2 + (signal === GRASS ? 0 : 1), held), 1 << (signal * 4 + direction));
    }
  };

  states.numberOf(NONE, NONE);
  states.numberOf(from.heading * 2 + Number(from.hasTurned), 0);
  starts.push(0);
  link(WON, ALL_MOVES | UNCLEAN);
  if (ending === 'win') goals.push(WON);
  let fewestMissing = Infinity;

  for (let state = ORIGIN; state < states.size; state++) {
    meter.work(16);
    starts.push(edges.length);
    const key = states.firsts.items[state];
    const held = states.seconds.items[state];
    const heading = key >> 1;
    if (heading === NONE) {
      setOff(board.start, GRASS, held);
      continue;
    }
    const spot = heading >> 1;
    const end = board.endOf(heading);
    const target = board.targetOn(spot, end);
    const missing = target === NONE ? Infinity : tally.missing(tally.after(held, spot, target));
    const wins = ending === 'win' && missing === 0;
    if (ending === 'rest' && target === end && missing < fewestMissing) [fewestMissing, goals.length] = [missing, 0];
    if (wins || (ending === 'rest' && target === end && missing === fewestMissing)) goals.push(state);

    const dropped = key & 1 ? 1 << board.directionOf(heading) : 0;
    if (dropped) link(states.numberOf(key - 1, held), dropped | UNCLEAN);
    let leftOver = 0;
    for (let signal = GRASS; signal < 4; signal++) {
      const stop = board.stopOf(heading, signal);
      if (wins && (stop === NONE || board.targetOn(spot, stop) !== NONE)) leftOver |= 0xf << (signal * 4);
      else if (stop !== NONE) setOff(stop, signal, tally.after(held, spot, stop));
    }
    if (leftOver) link(WON, (leftOver & ~dropped) | UNCLEAN);
  }
  starts.push(edges.length);
  return { size: states.size, moves: { starts: starts.view(), edges: edges.view() }, goals: goals.view() };
}

/** The index of the edge that a move takes from a state, or `NONE`. */
export function edgeFor({ starts, edges }: Edges, state: State, move: MoveSet): number {
  for (let edge = starts[state], end = starts[state + 1]; edge < end; edge += 2)
    if (edges[edge + 1] & move) return edge;
  return NONE;
}

/** The same edges, pointing the other way. */
export function reversed({ starts, edges }: Edges, meter: Meter): Edges {
  const size = starts.length - 1;
  const cursors = meter.ints(size + 2);
  const turned = meter.ints(edges.length);
  for (let edge = 0; edge < edges.length; edge += 2) cursors[edges[edge] + 2] += 2;
  for (let state = 2; state < cursors.length; state++) cursors[state] += cursors[state - 1];
  for (let state = 0; state < size; state++) {
    meter.work(4);
    for (let edge = starts[state]; edge < starts[state + 1]; edge += 2) {
      const slot = (cursors[edges[edge] + 1] += 2) - 2;
      turned[slot] = state;
      turned[slot + 1] = edges[edge + 1];
    }
  }
  return { starts: cursors.subarray(0, size + 1), edges: turned };
}
