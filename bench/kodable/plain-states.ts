import type { GameMap } from '../../engine/kodable/map/map';
import { Board, NONE } from '../../engine/kodable/solver/board';
import { ALL_MOVES, GRASS, type MoveSet } from '../../engine/kodable/solver/codes';
import { type State, type StateGraph, UNCLEAN, WON } from '../../engine/kodable/solver/graph';
import type { Meter } from '../../engine/kodable/solver/meter';
import { startOf } from '../../engine/kodable/solver/position';
import { StarSets } from '../../engine/kodable/solver/star-tracker';
import { IntList, PairTable } from '../../engine/kodable/solver/tables';

const ORIGIN: State = 1;

/** A state is a tile and the direction about to be rolled, whether a `Cond` just turned the ball, and the stars held. */
export function plainStates(map: GameMap, meter: Meter): StateGraph {
  const board = new Board(map);
  const tally = new StarSets(board, startOf(board).held, meter);
  const states = new PairTable(meter);
  const [starts, edges, goals] = [new IntList(meter), new IntList(meter), new IntList(meter)];
  const link = (to: State, moves: MoveSet): void => {
    edges.push(to);
    edges.push(moves);
  };
  const setOff = (spot: number, signal: number, held: number): void => {
    for (let direction = 0; direction < 4; direction++) {
      const heading = board.headingFrom(spot, direction);
      if (heading === NONE) continue;
      link(states.numberOf(heading * 2 + (signal === GRASS ? 0 : 1), held), 1 << (signal * 4 + direction));
    }
  };

  states.numberOf(NONE, NONE);
  states.numberOf(NONE * 2, 0);
  starts.push(0);
  link(WON, ALL_MOVES | UNCLEAN);
  goals.push(WON);

  for (let state = ORIGIN; state < states.size; state++) {
    starts.push(edges.length);
    const key = states.firsts.items[state];
    const held = states.seconds.items[state];
    const heading = key >> 1;
    if (heading === NONE) {
      setOff(board.start, GRASS, held);
      continue;
    }
    const spot = heading >> 1;
    const target = board.targetOn(spot, board.endOf(heading));
    const wins = target !== NONE && tally.missing(tally.after(held, spot, target)) === 0;
    if (wins) goals.push(state);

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
  const moves = { starts: starts.view(), edges: edges.view() };
  return { size: states.size, moves, origins: Int32Array.of(ORIGIN), goals: goals.view() };
}
