import { type Command, Option } from 'commander';
import { newGameText, type PlayerKind, type Settings } from '../../engine/blocky';
import { Exit, type Report, reporting } from '../common/report';
import { addMatch } from './match';
import { addSettings, playerList } from './options';
import { addRun } from './run';

export function addCommands(parent: Command): void {
  for (const add of [addNew, addRun, addMatch]) add(parent);
}

const DEFAULT_PLAYERS: readonly PlayerKind[] = ['human', 'smart:3'];

function addNew(parent: Command): void {
  const players = new Option('--players <list>', 'one to four of human, random, smart:0 to smart:5 and expert')
    .argParser(playerList)
    .default(DEFAULT_PLAYERS, DEFAULT_PLAYERS.join(','));
  const command = parent.command('new').description('print a new game file').addOption(players);
  addSettings(command, 'decides the board, the goals and the smashes');
  reporting(command, { game: null }, (options: Settings & { players: PlayerKind[] }): Report => {
    const game = newGameText(options, options.players);
    return { status: Exit.yes, json: { game }, lines: [game.trimEnd()] };
  });
}
