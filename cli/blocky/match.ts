import { type Command, InvalidArgumentError } from 'commander';
import { MATCH } from '../../app/blocky/jobs';
import { DEFAULT_BOARDS, type PlayerKind, type Settings } from '../../engine/blocky';
import { counted } from '../../engine/common/words';
import { wholeNumber } from '../common/options';
import { Exit, type Report, reporting, stopped } from '../common/report';
import { runCounted } from '../common/run-job';
import { tableLines } from '../common/table';
import { addSettings, playerList } from './options';

const MAX_BOARDS = 100_000;
const NO_RESULT = { wins: null, ties: null, boards: null };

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
  reporting(command, NO_RESULT, compare);
}

async function compare(options: Settings & { players: PlayerKind[]; games: number }): Promise<Report> {
  const { players, games } = options;
  const input = { players, settings: options, boards: games };
  const result = await runCounted((jobs, how) => jobs.run(MATCH, input, how), ['game']);
  if (!result) return stopped(NO_RESULT);
  const rows = players.map((kind, index) => [kind, result.wins[index], result.boards[index]]);
  const summary = `${counted(games * players.length, 'game')} on ${counted(games, 'board')}, with ${counted(result.ties, 'tie')}.`;
  return { status: Exit.yes, json: result, lines: [...tableLines([['player', 'wins', 'boards'], ...rows]), summary] };
}
