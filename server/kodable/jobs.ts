import type { GameMap } from '../../engine/kodable/map/map';
import { parseMap } from '../../engine/kodable/map/parse';
import { solve } from '../../engine/kodable/solver/solve';
import { solveJob } from '../../protocol/kodable';
import { implement, type Job } from '../jobs/job';

function validMap(text: string): GameMap {
  const { map, problems } = parseMap(text);
  if (!map) throw new Error(problems[0].message);
  return map;
}

export const jobs: readonly Job[] = [
  implement(solveJob, ({ mapText, seconds }, { budget, report }) =>
    solve(validMap(mapText), { budget: budget(seconds), onImprove: report }),
  ),
];
