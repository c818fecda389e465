import type { Command } from 'commander';
import { timeBudget } from '../../engine/common/budget';
import type { Problem } from '../../engine/common/problem';
import { boxesText, limitProblems, solve, unsolvableProblem, whyUnsolvable } from '../../engine/kodable';
import { Exit, type Report, reporting } from '../common/report';
import { locate } from '../common/source';
import { type MapFile, readMap } from './level';

/** Solvability needs no search. Only the box limit does, and that warning is not worth a long wait. */
const SECONDS_FOR_PAR = 2;

export function addCheck(parent: Command): void {
  const command = parent
    .command('check')
    .description('say whether a map can be won, and if not, why')
    .argument('<map>', 'a map file');
  reporting(command, { solvable: null }, checkMap);
}

function checkMap(file: string): Report {
  const mapFile = readMap(file);
  const reason = whyUnsolvable(mapFile.map);
  const found = reason ? [unsolvableProblem(mapFile.map, mapFile.layout, reason)] : checkLimit(mapFile);
  const problems = [...mapFile.problems, ...locate(mapFile, found)];
  return {
    status: reason ? Exit.no : Exit.yes,
    json: { solvable: !reason, problems },
    lines: [reason ? 'Not solvable.' : `Solvable${limitRemark(mapFile, found)}.`],
    problems,
  };
}

/** What to add to "solvable" if the map's limit can't be met. */
export const limitRemark = (mapFile: MapFile, problems = checkLimit(mapFile)): string =>
  problems.length > 0 ? `, but not within its limit of ${boxesText(mapFile.map.boxLimit ?? 0)}` : '';

function checkLimit({ map, layout }: MapFile): Problem[] {
  if (map.boxLimit === null) return [];
  const solution = solve(map, { budget: timeBudget(SECONDS_FOR_PAR, () => performance.now()) });
  return solution.kind === 'solved' ? limitProblems(map, layout, solution) : [];
}
