import fc from 'fast-check';
import { strewnField } from '../../bench/kodable/maps';
import { DIRECTIONS } from '../../engine/common/grid';
import { coloursOn, createMap, type GameMap } from '../../engine/kodable/map/map';
import { Tile } from '../../engine/kodable/map/tiles';
import { printProgram } from '../../engine/kodable/program/print';
import {
  boxesOf,
  CALL,
  EMPTY_PROGRAM,
  type Instruction,
  loop,
  move,
  type Program,
  unroll,
} from '../../engine/kodable/program/program';
import { isWin, run, type Trace } from '../../engine/kodable/run/run';
import type { Allowed } from '../../engine/kodable/solver/solution';
import { whyUnsolvable } from '../../engine/kodable/solver/solvability';

export const allPink = (map: GameMap) =>
  createMap({
    ...map,
    tiles: map.tiles.map((tile) => (tile === Tile.Orange || tile === Tile.Yellow ? Tile.Pink : tile)),
  });

/** Small fields, solvable or not. With `onlyPink` there are few enough bodies to try them all. */
export const tinyMaps = ({ side = 6, stars = 3, onlyPink = true } = {}) =>
  fc
    .record({
      width: fc.integer({ min: 3, max: side }),
      height: fc.integer({ min: 3, max: side }),
      stars: fc.integer({ min: 0, max: stars }),
      seed: fc.nat(),
      colours: fc.constantFrom(0, 0.1, 0.25),
    })
    .map((recipe) => {
      const map = strewnField(recipe, 0.25, recipe.colours);
      return onlyPink ? allPink(map) : map;
    });

export const solvableMaps = (options = {}) => fc.noBias(tinyMaps(options)).filter((map) => !whyUnsolvable(map));

const movesOn = (map: GameMap, conds = true) =>
  [null, ...(conds ? coloursOn(map) : [])].flatMap((colour) => DIRECTIONS.map((direction) => move(direction, colour)));

export const isClean = (program: Program, trace: Trace) => [...unroll(program)].length === trace.segments.length;

/** 1 for each of these, from the highest bit down: unclean, the function, a loop, a `Cond`. */
const traitsOf = (program: Program, trace: Trace) =>
  [!isClean(program, trace), program.definition, /Loop/.test(printProgram(program)), /Cond/.test(printProgram(program))]
    .map((trait) => (trait ? 1 : 0))
    .reduce((bits: number, bit) => bits * 2 + bit, 0);

/** Orders programs as the rules do: fewer boxes, then clean, then the plainest. */
export const rankOf = (map: GameMap, program: Program) => boxesOf(program) * 16 + traitsOf(program, run(map, program));

export const boxesOfRank = (rank: number) => Math.floor(rank / 16);

/**
 * Every program of up to `most` boxes that does not fail, known only through `run`.
 * Of those whose runs end alike, only the first is made longer.
 */
export function* everyProgram(map: GameMap, most: number, allow: Allowed = {}, beginning = EMPTY_PROGRAM) {
  const moves = movesOn(map, allow.conds);
  const bodies =
    allow.function === false ? [] : moves.flatMap((a) => moves.flatMap((b) => moves.map((c) => [a, b, c])));
  for (const definition of beginning.definition ? [beginning.definition] : [null, ...bodies]) {
    const first = { instructions: beginning.instructions, definition };
    const byBoxes = new Map([[boxesOf(first), [first as Program]]]);
    const seen = new Set<string>();
    for (let boxes = boxesOf(first); boxes <= most && byBoxes.size > 0; byBoxes.delete(boxes++)) {
      for (const program of byBoxes.get(boxes) ?? []) {
        const trace = run(map, program);
        if (trace.failure) continue;
        const ending = `${endingOf(trace)} ${traitsOf(program, trace)}`;
        if (seen.has(ending)) continue;
        seen.add(ending);
        yield { program, trace };
        if (isWin(trace.outcome)) continue;
        const plus = (...more: Instruction[]) => ({ instructions: [...program.instructions, ...more], definition });
        const queue = (cost: number, programs: Program[]) =>
          byBoxes.set(boxes + cost, [...(byBoxes.get(boxes + cost) ?? []), ...programs]);
        const works = (next: Program) => !run(map, next).failure;
        if (boxes + 1 <= most)
          queue(
            1,
            [...moves, ...(definition ? [CALL] : [])].map((next) => plus(next)),
          );
        if (boxes + 3 > most || allow.loops === false) continue;
        for (const a of moves.filter((a) => works(plus(a)))) {
          for (const b of moves.filter((b) => works(plus(loop(2, a, b))))) {
            queue(
              3,
              [2, 3, 4, 5].map((count) => plus(loop(count, a, b))),
            );
          }
        }
      }
    }
  }
}

function endingOf({ segments }: Trace) {
  const last = segments.at(-1);
  const held = segments.slice(0, -1).flatMap(({ collected }) => collected);
  return last && [last.from, last.move.direction, last.move.colour, !last.dropped, held.sort()].join();
}

/** The best rank of a winning program of up to `most` boxes. */
export function bestRank(map: GameMap, most: number, allow: Allowed = {}, beginning = EMPTY_PROGRAM) {
  let best = Infinity;
  for (const { program, trace } of everyProgram(map, most, allow, beginning)) {
    if (isWin(trace.outcome)) best = Math.min(best, rankOf(map, program));
  }
  return best;
}

/** A budget that is the same on every run: it ends after so many polls. */
export function pollBudget(polls: number, bytes = 64 << 20) {
  let left = polls;
  return { isOutOfTime: () => left-- <= 0, bytes };
}
