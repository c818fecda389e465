import type { Budget } from '../../common/budget';
import type { GameMap } from '../map/map';
import { boxesOf, EMPTY_PROGRAM, type Move, type Program, sameMove } from '../program/program';
import type { Answer } from '../solver/solution';
import { type Advice, type Completer, lastWhere, prefixOf } from './completion';
import { fussOf, usefulMoves } from './small-edit';

/** Improves on the advice for a program's own definition, if another keeps more of it or finishes in fewer boxes. */
export function withAnyDefinition(
  map: GameMap,
  program: Program,
  own: Advice,
  completer: Completer,
  budget: Budget,
): Advice {
  const { instructions } = program;
  const firstCall = instructions.findIndex(({ kind }) => kind === 'call');
  if (firstCall < 0 || own.kept < firstCall) return own;
  // Changing the definition on a guess, when it keeps nothing more, could go round in circles.
  const isSettled = ({ optimal, boxes }: Answer): boolean =>
    !optimal || boxes === completer.search(EMPTY_PROGRAM).completion?.boxes;
  if (own.kept === instructions.length && isSettled(own.completion)) return own;

  const limit = map.boxLimit !== null && own.completion.boxes <= map.boxLimit ? map.boxLimit : Infinity;
  const isBetter = (other: Answer, { completion }: Advice): boolean =>
    other.optimal &&
    completion.optimal &&
    (other.boxes - completion.boxes ||
      (completion === own.completion ? 0 : fussOf(map, other.program) - fussOf(map, completion.program))) < 0;

  let best = own;
  for (const definition of definitionsNear(map, program.definition)) {
    if (budget.isOutOfTime()) break;
    let found = null as Advice | null;
    const canKeep = (kept: number): boolean => {
      const prefix = prefixOf({ instructions, definition }, kept);
      if (boxesOf(prefix) > limit || budget.isOutOfTime()) return false;
      const { completion } = completer.search(prefix);
      if (!completion || completion.boxes > limit) return false;
      found = { kept, completion };
      return true;
    };
    const least = Math.max(best.kept, firstCall + 1);
    if (canKeep(least)) lastWhere(instructions.length + 1 - least, (more) => canKeep(least + more));
    if (found && (found.kept > best.kept || isBetter(found.completion, best))) best = found;
  }
  return best;
}

/** Every other definition, those that change the fewest moves first. */
function definitionsNear(map: GameMap, own: readonly Move[] | null): Move[][] {
  const moves = usefulMoves(map);
  const all = moves.flatMap((a) => moves.flatMap((b) => moves.map((c) => [a, b, c])));
  if (!own) return all;
  const changes = (definition: Move[]): number => definition.filter((it, slot) => !sameMove(it, own[slot])).length;
  return [1, 2, 3].flatMap((count) => all.filter((definition) => changes(definition) === count));
}
