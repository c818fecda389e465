import { CALL, type Instruction, loop, MAX_LOOP_COUNT } from '../program/program';
import { NONE } from './board';
import { ALL_MOVES, highestCode, type MoveCode, MOVES } from './codes';
import { BOX, type Score } from './search';
import { edgeFor, type Edges, ORIGIN, type State } from './states';

/** The instructions along the way that a forward search found to `end`. */
export function spell(
  moves: Edges,
  body: readonly MoveCode[] | null,
  found: { readonly scores: Int32Array; readonly previous: Int32Array; readonly end: State },
): Instruction[] {
  const { starts, edges } = moves;
  const { scores, previous } = found;
  const codeOn = (edge: number): MoveCode => highestCode(edges[edge + 1] & ALL_MOVES);

  function leads(from: State, codes: readonly MoveCode[], rounds: number, cost: Score, to: State): boolean {
    let [state, score] = [from, scores[from] + cost];
    for (let index = 0; index < codes.length * rounds; index++) {
      const edge = edgeFor(moves, state, 1 << codes[index % codes.length]);
      if (edge === NONE) return false;
      state = edges[edge];
      score |= edges[edge + 1] >> 16;
    }
    return state === to && score === scores[to];
  }

  function between(from: State, to: State): Instruction {
    for (let one = starts[from]; one < starts[from + 1]; one += 2) {
      if (edges[one] === to && leads(from, [codeOn(one)], 1, BOX, to)) return MOVES[codeOn(one)];
    }
    if (body && leads(from, body, 1, BOX, to)) return CALL;
    for (let one = starts[from]; one < starts[from + 1]; one += 2) {
      for (let two = starts[edges[one]]; two < starts[edges[one] + 1]; two += 2) {
        const pair = [codeOn(one), codeOn(two)];
        for (let count = 2; count <= MAX_LOOP_COUNT; count++) {
          if (leads(from, pair, count, 3 * BOX, to)) return loop(count, MOVES[pair[0]], MOVES[pair[1]]);
        }
      }
    }
    throw new Error('The solver lost its way between two states.');
  }

  const instructions: Instruction[] = [];
  for (let state = found.end; state !== ORIGIN; state = previous[state]) {
    instructions.push(between(previous[state], state));
  }
  return instructions.reverse();
}
