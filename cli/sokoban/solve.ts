import type { Command } from 'commander';
import type { Solve } from '../../app/sokoban/hint';
import { SOLVE_SOKOBAN } from '../../app/sokoban/jobs';
import { describeAnswer, describeProgress, type Level, NO_ANSWER, wrapMoves } from '../../engine/sokoban';
import { timeLimitOption } from '../common/options';
import { Exit, type Report, reporting } from '../common/report';
import { runJob } from '../common/run-job';
import { chooseLevel, fileArgument, levelOption, readCollection } from './collection';

export function addSolve(parent: Command): void {
  const command = parent
    .command('solve')
    .description('find a solution with the fewest pushes')
    .addArgument(fileArgument())
    .addOption(levelOption())
    .addOption(timeLimitOption());
  reporting(command, { solvable: null, solution: null, pushes: null, moves: null, optimal: null }, solveLevel);
}

export function solverFor(level: Level, seconds: number): Solve {
  return async (from, options) => {
    const display = { ...options, describe: describeProgress, seconds };
    const end = await runJob(SOLVE_SOKOBAN, { level, from, seconds }, display);
    return end.isCancelled ? (end.latest ?? NO_ANSWER) : end.output;
  };
}

async function solveLevel(file: string, options: { level?: number; timeLimit: number }): Promise<Report> {
  const { level, problems } = chooseLevel(readCollection(file), options.level);
  const answer = await solverFor(level, options.timeLimit)(level.start, {});
  const { solvable, solution, pushes, moves, stoppedBy } = answer;
  const advice = stoppedBy === 'time' ? ['A longer --time-limit may help.'] : [];
  const [optimal, atLeast] = [solvable ? answer.optimal : null, solvable === false ? null : answer.atLeast];
  return {
    status: solvable === null ? Exit.noAnswer : solvable ? Exit.yes : Exit.no,
    json: { solvable, solution, pushes, moves, optimal, atLeast, problems },
    lines: solution === null ? [describeAnswer(answer)] : wrapMoves(solution),
    notes: solution === null ? advice : [describeAnswer(answer), ...advice],
    problems,
  };
}
