import type { Budget } from '../../common/budget';
import { type BoxProgram, parseBoxes } from '../building/boxes';
import { hint } from '../hints/hint';
import type { GameMap } from '../map/map';
import { boxesOf, type Program } from '../program/program';
import type { Allowed, Solution } from '../solver/solution';
import { solve } from '../solver/solve';

const PLAINEST_FIRST: readonly Allowed[] = [{ loops: false, function: false }, { function: false }];

/**
 * The answer that a lesson asks for, which need not be the shortest: its starter mended or finished, or else the
 * plainest program within its box limit. Failing both, it is what the solver says. `budget` gives a share of the time.
 */
export function modelAnswer(map: GameMap, starterText: string, budget: (share: number) => Budget): Solution {
  const shortest = solve(map, { budget: budget(0.7) });
  if (shortest.kind !== 'solved') return shortest;
  const { boxLimit } = map;
  const fitting = (program: Program | null, most: number): Solution | null => {
    if (!program || boxesOf(program) > most) return null;
    const boxes = boxesOf(program);
    return { ...shortest, program, boxes, optimal: shortest.optimal && boxes === shortest.boxes };
  };
  const starter = parseBoxes(starterText);
  const fromStarter = fitting(finished(map, starter, budget(0.1)), boxLimit ?? Infinity);
  if (fromStarter) return fromStarter;
  if (boxLimit === null || shortest.boxes > boxLimit) return shortest;
  // What the starter uses is what the lesson is about.
  const known = starter.definition ? 2 : Number(starter.instructions.some(({ kind }) => kind === 'loop'));
  for (const allow of PLAINEST_FIRST.slice(known)) {
    const plain = solve(map, { allow, budget: budget(0.1) });
    const answer = plain.kind === 'solved' && fitting(plain.program, boxLimit);
    if (answer) return answer;
  }
  return shortest;
}

/** Null unless the answer builds on the starter. */
function finished(map: GameMap, starter: BoxProgram, budget: Budget): Program | null {
  if (!starter.isValid || starter.instructions.length === 0) return null;
  const help = hint(map, starter, { budget, sparesDefinition: true });
  if (help.kind === 'edit') return help.edit.program;
  if (help.kind === 'step') return help.kept > 0 ? help.completion.program : null;
  return help.kind === 'won' ? starter : null;
}
