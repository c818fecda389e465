import { isError } from '../../engine/common/problem';
import { type GameMap, hintText, parseMap, solve } from '../../engine/kodable';
import { implement, type Job } from '../common/jobs';
import { hintJob, solveJob } from './jobs';

/** Jobs take a map as text, which is small to send. Their callers have already checked it. */
export function validMap(text: string): GameMap {
  const { map, problems } = parseMap(text);
  if (!map) throw new Error(problems.find(isError)?.message);
  return map;
}

/** The only jobs that a published page needs, and so the only ones that it carries. */
export const playingJobs: readonly Job[] = [
  implement(solveJob, ({ mapText, seconds, allow }, { budget, report }) =>
    solve(validMap(mapText), { budget: budget(seconds), allow, onImprove: report }),
  ),
  implement(hintJob, ({ mapText, programText, seconds }, { budget }) =>
    hintText(validMap(mapText), programText, { budget: budget(seconds) }),
  ),
];
