import type { Command } from 'commander';
import { solveJob } from '../../app/kodable/jobs';
import type { Solution } from '../../engine/kodable';
import {
  boxesText,
  describeAnswer,
  describeBestEffort,
  limitProblems,
  printProgram,
  unsolvableProblem,
} from '../../engine/kodable';
import { timeLimitOption } from '../common/options';
import { Exit, type Report, reporting } from '../common/report';
import { runJob } from '../common/run-job';
import { locate } from '../common/source';
import { type MapFile, readMap } from './level';

const NO_ANSWER = { solvable: null, program: null, boxes: null, optimal: null, bestEffort: null };

export function addSolve(parent: Command): void {
  const command = parent
    .command('solve')
    .description('print a shortest program for a map')
    .argument('<map>', 'a map file')
    .addOption(timeLimitOption());
  reporting(command, NO_ANSWER, async (file: string, options: { timeLimit: number }) => {
    const mapFile = readMap(file);
    return reportSolution(mapFile, await solveInWorker(mapFile.text, options.timeLimit));
  });
}

/** Null if it was cancelled before it knew anything. */
export async function solveInWorker(mapText: string, seconds: number, signal?: AbortSignal): Promise<Solution | null> {
  const describe = (best: Solution | null): string =>
    best?.kind === 'solved' ? `Solving: ${boxesText(best.boxes)} so far.` : 'Solving.';
  const end = await runJob(solveJob, { mapText, seconds }, { describe, seconds, signal });
  return end.isCancelled ? end.latest : end.output;
}

function reportSolution(mapFile: MapFile, solution: Solution | null): Report {
  const { map, layout } = mapFile;
  if (solution?.kind === 'solved') {
    const program = printProgram(solution.program);
    const problems = [...mapFile.problems, ...locate(mapFile, limitProblems(map, layout, solution))];
    const { boxes, optimal } = solution;
    const json = { ...NO_ANSWER, solvable: true, program, boxes, optimal, problems };
    return { status: Exit.yes, json, lines: [program], problems, notes: [describeAnswer(solution)] };
  }
  if (solution?.kind === 'unsolvable') {
    const problems = [...mapFile.problems, ...locate(mapFile, [unsolvableProblem(map, layout, solution.reason)])];
    const best = solution.bestEffort;
    const bestEffort = best && { ...best, program: printProgram(best.program) };
    const lines = best
      ? ['Not solvable.', describeBestEffort(map, best), printProgram(best.program)]
      : ['Not solvable.'];
    return { status: Exit.no, json: { ...NO_ANSWER, solvable: false, bestEffort, problems }, lines, problems };
  }
  const { problems } = mapFile;
  const notes = ['The search stopped before it found a program. Give it longer with --time-limit.'];
  const json = { ...NO_ANSWER, solvable: solution ? true : null, problems };
  return { status: Exit.noAnswer, json, lines: [], problems, notes };
}
