import type { Command } from 'commander';
import type { Problem } from '../../engine/common/problem';
import { t } from '../../engine/common/translation';
import { limitProblems, unsolvableProblem, whyUnsolvable } from '../../engine/kodable';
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
  const reason = whyUnsolvable(mapFile.map);
  const found = reason ? [unsolvableProblem(mapFile.map, mapFile.layout, reason)] : await checkLimit(mapFile);
  const problems = [...mapFile.problems, ...locate(mapFile, found)];
  return {
    status: reason ? Exit.no : Exit.yes,
    json: { solvable: !reason, problems },
    lines: [
      reason
        ? t('Not solvable.')
        : found.length === 0
          ? t('Solvable.')
          : t('Solvable, but not within its limit of {boxes, plural, one {# box} other {# boxes}}.', {
              boxes: mapFile.map.boxLimit ?? 0,
            }),
    ],
    problems,
  };
}

/** Ctrl+C ends the search early, and the answer stands. */
export async function checkLimit({ map, layout, text }: MapFile, signal?: AbortSignal): Promise<Problem[]> {
  if (map.boxLimit === null) return [];
  const solution = await solveInWorker(text, SECONDS_FOR_PAR, signal);
  return solution?.kind === 'solved' ? limitProblems(map, layout, solution) : [];
}
