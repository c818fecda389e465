import type { Command } from 'commander';
import { replay, verdictOf } from '../../engine/sokoban';
import { Exit, type Report, reporting } from '../common/report';
import { BadInput, locate } from '../common/source';
import { paint, STYLES } from '../common/terminal';
import { boardLines } from './board';
import { chooseLevel, fileArgument, levelOption, readCollection } from './collection';

export function addRun(parent: Command): void {
  const command = parent
    .command('run')
    .description('play some moves and say whether they win')
    .addArgument(fileArgument())
    .addOption(levelOption())
    .requiredOption('--moves <lurd>', 'l, u, r and d walk, and capitals push');
  reporting(command, { won: null, moves: null, pushes: null }, runMoves);
}

function runMoves(file: string, options: { level?: number; moves: string }): Report {
  const { level, problems: warnings } = chooseLevel(readCollection(file), options.level);
  const { outcome, game, problems: found } = replay(level, options.moves);
  const problems = [...warnings, ...locate({ file: '--moves', text: options.moves }, found)];
  if (outcome === 'invalid') throw new BadInput(problems);
  const won = outcome === 'won';
  return {
    status: won ? Exit.yes : Exit.no,
    json: { won, moves: game.moves.length, pushes: game.pushes, outcome, problems },
    lines: [...boardLines(level, game), paint(verdictOf(level, game), won ? STYLES.good : STYLES.strong)],
    problems,
  };
}
