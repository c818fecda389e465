import { type Command, InvalidArgumentError } from 'commander';
import { DEFAULT_BOARDS, type PlayerKind, playMatch, type Settings } from '../../engine/blocky';
import { counted, formatNumber } from '../../engine/common/words';
import { wholeNumber } from '../common/options';
import { ProgressLine } from '../common/progress';
import { Exit, type Report, reporting } from '../common/report';
import { tableLines } from '../common/table';
import { addSettings, playerList } from './options';

const MAX_BOARDS = 100_000;

function computerList(text: string): PlayerKind[] {
  const kinds = playerList(text);
  if (!kinds.includes('human')) return kinds;
  throw new InvalidArgumentError('A match is between computers. Use random, smart:0 to smart:5, or expert.');
}

export function addMatch(parent: Command): void {
  const command = parent
    .command('match')
    .description('compare computer players on boards played from every seat')
    .requiredOption('--players <list>', 'one to four of random, smart:0 to smart:5 and expert', computerList)
    .option('--games <n>', 'the boards to play, each once from every seat', wholeNumber(1, MAX_BOARDS), DEFAULT_BOARDS);
  addSettings(command, "the first board's seed; the others count up from it");
  reporting(command, { wins: null, ties: null, boards: null }, compare);
}

function compare(options: Settings & { players: PlayerKind[]; games: number }): Report {
  const { players, games } = options;
  const progress = new ProgressLine();
  const result = playMatch(players, options, games, {
    onGame: (played, total) => progress.update(`${formatNumber(played)} of ${counted(total, 'game')}`, played / total),
  });
  progress.clear();
  const rows = players.map((kind, index) => [kind, result.wins[index], result.boards[index]]);
  const summary = `${counted(games * players.length, 'game')} on ${counted(games, 'board')}, with ${counted(result.ties, 'tie')}.`;
  return { status: Exit.yes, json: result, lines: [...tableLines([['player', 'wins', 'boards'], ...rows]), summary] };
}
