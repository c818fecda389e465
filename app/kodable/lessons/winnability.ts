import { DEFAULT_TIME_LIMIT_SECONDS } from '../../../engine/common/budget';
import type { Problem } from '../../../engine/common/problem';
import { limitProblems, limitVerdict, type ParsedMap, unsolvableProblem, whyUnsolvable } from '../../../engine/kodable';
import type { JobRunner } from '../../common/jobs';
import { solveJob } from '../jobs';

type Verdict = 'winnable' | 'undecided' | 'over-limit' | 'unsolvable' | 'broken-map';

/** Most limits are settled by the first, short search. */
const SEARCH_SECONDS = [0.5, DEFAULT_TIME_LIMIT_SECONDS];

/** Whether a lesson can be won within its limit, and if not, why. */
export async function winnability(
  { map, layout }: ParsedMap,
  mapText: string,
  jobs: JobRunner,
): Promise<[Verdict, Problem[]]> {
  if (!map) return ['broken-map', []];
  const reason = whyUnsolvable(map);
  if (reason) return ['unsolvable', [unsolvableProblem(map, layout, reason)]];
  if (map.boxLimit === null) return ['winnable', []];
  for (const seconds of SEARCH_SECONDS) {
    const solution = await jobs.run(solveJob, { mapText, seconds });
    if (solution.kind !== 'solved') continue;
    const verdict = limitVerdict(map, solution);
    if (verdict !== 'undecided') return [verdict, limitProblems(map, layout, solution)];
  }
  return ['undecided', []];
}
