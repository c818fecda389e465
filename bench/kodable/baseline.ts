import type { GameMap } from '../../engine/kodable/map/map';
import { DEFINITION_MOVES } from '../../engine/kodable/program/program';
import { NONE } from '../../engine/kodable/solver/board';
import { ALL_MOVES, codesIn } from '../../engine/kodable/solver/codes';
import { unmetered } from '../../engine/kodable/solver/meter';
import { buildNetwork } from '../../engine/kodable/solver/network';
import { BOX, type Pattern, Scores, Search } from '../../engine/kodable/solver/search';
import { Random } from '../../engine/common/random';
import { timed } from '../common/measure';
import { plainStates } from './plain-states';

export interface BaselineResult {
  /** The fewest boxes over the bodies that were searched: par, if that was all of them. */
  readonly boxes: number;
  readonly bodies: number;
  readonly searched: number;
  /** Scaled up to all the bodies, if only some were searched. */
  readonly milliseconds: number;
}

/**
 * One shortest-path search with no function, and one for each usable body, in a random order until `seconds` are up.
 * It builds its states and loops once, and has the solver's own inner loop, so it is not slow through neglect.
 */
export function baseline(map: GameMap, seconds = Infinity): BaselineResult {
  const meter = unmetered();
  const setUp = timed(() => buildNetwork(plainStates(map, meter), true, meter));
  const { size, forward, usefulMoves, fewestMoves } = setUp.result;
  const [search, scores, estimates] = [new Search(size, meter), new Scores(size, meter), new Int32Array(size)];
  const vocabulary = { moves: ALL_MOVES, loops: true };
  const boxesWith = (pattern: Pattern | null): number => {
    const limit = (fewestMoves + 1) * BOX;
    const end = search.run({ side: forward, vocabulary, pattern, estimates, limit, stopsAtEnd: true }, scores);
    return end === NONE ? Infinity : Math.floor(scores.of[end] / BOX) + (pattern ? DEFINITION_MOVES : 0);
  };

  const moves = codesIn(usefulMoves).map((code) => 1 << code);
  const bodies = moves.flatMap((a) => moves.flatMap((b) => moves.map((c): Pattern => [a, b, c])));
  new Random(1).shuffle(bodies);
  let boxes = boxesWith(null);
  let searched = 0;
  const began = performance.now();
  while (searched < bodies.length && performance.now() - began < seconds * 1000) {
    boxes = Math.min(boxes, boxesWith(bodies[searched++]));
  }
  const searching = ((performance.now() - began) * bodies.length) / Math.max(1, searched);
  return { boxes, bodies: bodies.length, searched, milliseconds: setUp.milliseconds + searching };
}
