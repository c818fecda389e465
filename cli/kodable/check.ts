import type { Command } from 'commander';
import type { Problem } from '../../engine/common/problem';
import { t } from '../../engine/common/translation';
import { limitProblems, limitVerdict, unsolvableProblem, whyUnsolvable } from '../../engine/kodable';
import { listOnDisk } from '../../server/node/disk';
import { uriOfPath } from '../common/files';
import { Exit, type Report, reporting } from '../common/report';
import { locate } from '../common/source';
import { type MapFile, readMap } from './level';
import { solveInWorker } from './solve';

/** Solvability needs no search. Only the box limit does, and that warning is not worth a long wait. */
const SECONDS_FOR_PAR = 2;

export function addCheck(parent: Command): void {
  const command = parent
    .command('check')
    .description(t('say whether a map, or each lesson of a course, can be won, and if not, why'))
    .argument('<map>', t("a map file, or a course's folder"));
  reporting(command, { solvable: null }, async (path: string) =>
    (await listOnDisk(uriOfPath(path))) ? (await import('./check-course')).checkCourse(path) : checkMap(path),
  );
}

async function checkMap(file: string): Promise<Report> {
  const mapFile = readMap(file);
  const { map, layout } = mapFile;
  const reason = whyUnsolvable(map);
  const { doubt, found } = reason
    ? { doubt: t('Not solvable.'), found: [unsolvableProblem(map, layout, reason)] }
    : await checkLimit(mapFile);
  const problems = [...mapFile.problems, ...locate(mapFile, found)];
  const lines = [doubt ?? t('Solvable.')];
  return { status: reason ? Exit.no : Exit.yes, json: { solvable: !reason, problems }, lines, problems };
}

/** `doubt` is null if a solvable map can be won within its limit. Ctrl+C ends the search early, and the answer stands. */
export async function checkLimit(
  { map, layout, text }: MapFile,
  signal?: AbortSignal,
): Promise<{ doubt: string | null; found: Problem[] }> {
  const solution = map.boxLimit === null ? null : await solveInWorker(text, SECONDS_FOR_PAR, signal);
  const par = solution?.kind === 'solved' ? solution : null;
  const boxes = map.boxLimit ?? 0;
  const doubt = {
    winnable: null,
    'over-limit': t('Solvable, but not within its limit of {boxes, plural, one {# box} other {# boxes}}.', { boxes }),
    undecided: t(
      'Solvable, but no win within its limit of {boxes, plural, one {# box} other {# boxes}} was found in time.',
      { boxes },
    ),
  }[limitVerdict(map, par)];
  return { doubt, found: par ? limitProblems(map, layout, par) : [] };
}
