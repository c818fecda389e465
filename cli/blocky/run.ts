import type { Command } from 'commander';
import type { Colour } from '../../engine/blocky';
import {
  currentPosition,
  describeGoal,
  describeStatus,
  flatten,
  isFinished,
  parseGame,
  printBlock,
  scoresOf,
  turnsLeft,
  winnersOf,
} from '../../engine/blocky';
import { Exit, type Report, reporting } from '../common/report';
import { BadInput, locate, readSource } from '../common/source';
import { tableLines } from '../common/table';
import { paint, STYLES } from '../common/terminal';

const BACKGROUNDS: Readonly<Record<Colour, number>> = { r: 203, g: 71, b: 75, y: 221 };
const BLACK = 16;

export function addRun(parent: Command): void {
  const command = parent
    .command('run')
    .description("replay a game's moves, and show the board and the scores")
    .argument('<file>', 'a .blocky file');
  reporting(command, { board: null, scores: null, finished: null, winners: null }, runGame);
}

function runGame(file: string): Report {
  const source = readSource(file);
  const { game, isValid, problems: found } = parseGame(source.text);
  const problems = locate(source, found);
  if (!game || !isValid) throw new BadInput(problems);
  const position = currentPosition(game);
  const scores = scoresOf(position);
  const winners = winnersOf(position).map((seat) => seat + 1);
  const cell = (colour: Colour): string => paint(`${colour} `, { colour: BLACK, background: BACKGROUNDS[colour] });
  const table = tableLines([
    ['player', 'kind', 'goal', 'score', 'turns left'],
    ...game.players.map((player, seat) => [
      seat + 1,
      player.kind,
      describeGoal(player),
      scores[seat],
      turnsLeft(position, seat),
    ]),
  ]);
  const picture = flatten(position.board, game.depth).map((row) => row.map(cell).join('').trimEnd());
  return {
    status: Exit.yes,
    json: { board: printBlock(position.board), scores, finished: isFinished(position), winners, problems },
    lines: [...picture, '', ...table, '', paint(describeStatus(position), STYLES.strong)],
    problems,
  };
}
