import { CALL, type Instruction, loop, MAX_LOOP_COUNT } from '../program/program';
import { NONE } from './board';
import { ALL_MOVES, highestCode, type MoveCode, MOVES, type MoveSet } from './codes';
import type { Edges, State } from './graph';
import { BOX, LOOP, type Score } from './search';

/** The instructions along the way that a forward search found to `end`. */
export function instructionsAlong(
  moves: Edges,
  body: readonly MoveCode[] | null,
  allowed: MoveSet,
  found: { readonly scores: Int32Array; readonly previous: Int32Array; readonly end: State },
): Instruction[] {
  const { starts, edges } = moves;
  const { scores, previous } = found;
  const codeOn = (edge: number): MoveCode => highestCode(edges[edge + 1] & ALL_MOVES);

  /** True if the moves from `index` on can take a state with a score to another state, with that state's score. */
  function leads(from: State, score: Score, codes: readonly MoveCode[], index: number, to: State): boolean {
    if (index === codes.length) return from === to && score === scores[to];
    for (let edge = starts[from]; edge < starts[from + 1]; edge += 2) {
      if (!(edges[edge + 1] & (1 << codes[index]))) continue;
      if (leads(edges[edge], score | (edges[edge + 1] >> 16), codes, index + 1, to)) return true;
    }
    return false;
  }

  function between(from: State, to: State): Instruction {
    const score = scores[from];
    for (let one = starts[from]; one < starts[from + 1]; one += 2) {
      if (edges[one] === to && leads(from, score + BOX, [codeOn(one)], 0, to)) return MOVES[codeOn(one)];
    }
    if (body && leads(from, score + BOX, body, 0, to)) return CALL;
    for (let one = starts[from]; one < starts[from + 1]; one += 2) {
      for (let two = starts[edges[one]]; two < starts[edges[one] + 1]; two += 2) {
        const [first, second] = [codeOn(one), codeOn(two)];
        if (((1 << first) | (1 << second)) & ~allowed) continue;
        const codes = [first, second];
        for (let count = 2; count <= MAX_LOOP_COUNT; count++) {
          codes.push(first, second);
          if (leads(from, score + LOOP, codes, 0, to)) return loop(count, MOVES[first], MOVES[second]);
        }
      }
    }
    throw new Error('The solver lost its way between two states.');
  }

  const instructions: Instruction[] = [];
  for (let state = found.end; previous[state] !== NONE; state = previous[state]) {
    instructions.push(between(previous[state], state));
  }
  return instructions.reverse();
}
