import { LOOP_MOVES, MAX_LOOP_COUNT } from '../program/program';
import { ALL_MOVES } from './codes';
import { START, type State, type StateGraph, Trait, WON } from './graph';
import type { Meter } from './meter';

/** Adds an edge for each loop that makes more moves than it takes boxes, and does not just go to and fro. */
export function addLoops({ size, edges, moveStarts }: StateGraph, onward: Int32Array, meter: Meter): void {
  const [tos, marks] = [edges.tos.view(), edges.marks.view()];
  const path = new Int32Array(MAX_LOOP_COUNT * LOOP_MOVES);

  function extend(from: State, at: State, length: number, traits: number): void {
    const wanted = length < LOOP_MOVES ? ALL_MOVES : marks[path[length % LOOP_MOVES]] & ALL_MOVES;
    for (let edge = moveStarts[at]; edge < moveStarts[at + 1]; edge++) {
      const to = tos[edge];
      if (!(marks[edge] & wanted)) continue;
      if (to === WON ? length <= 3 : length >= LOOP_MOVES && to === tos[path[length - LOOP_MOVES]]) continue;
      path[length] = edge;
      const all = traits | (marks[edge] & ~ALL_MOVES);
      if (length >= 3 && length % LOOP_MOVES === 1) {
        edges.add(from, to, all);
        for (let index = 0; index <= length; index++) edges.loopMoves.push(path[index]);
        edges.loopStarts.push(edges.loopMoves.length);
        if (to === WON || length + 1 === path.length) continue;
      }
      if (length === 0 || onward[to] & marks[path[(length + 1) % LOOP_MOVES]]) extend(from, to, length + 1, all);
    }
  }

  for (let state = START + 1; state < size; state++) {
    meter.work(64);
    extend(state, state, 0, Trait.Loop);
  }
}
