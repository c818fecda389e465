// Usage: npm run bench -- blocky [FIRST_SEED]
import { DEFAULT_SETTINGS, type PlayerKind } from '../../engine/blocky/game';
import { type MatchResult, playMatch } from '../../engine/blocky/match';
import { chooseMove } from '../../engine/blocky/players/computer';
import { seatToMove } from '../../engine/blocky/position';
import { median, percentile, printTable, printTarget, rounded, timed } from '../common/measure';

const BOARDS = 100;
const settings = { ...DEFAULT_SETTINGS, seed: Number(process.argv[2] ?? DEFAULT_SETTINGS.seed) };

/** `times` are the first player's milliseconds for each move. */
function measure(kinds: readonly PlayerKind[], depth: number, boards: number): MatchResult & { times: number[] } {
  const times: number[] = [];
  const choose: typeof chooseMove = (position, seed) => {
    const { result, milliseconds } = timed(() => chooseMove(position, seed));
    if (result && position.players[seatToMove(position)].kind === kinds[0]) times.push(milliseconds);
    return result;
  };
  return { ...playMatch(kinds, { ...settings, depth }, boards, { choose }), times };
}

const smart = measure(['smart:5', 'random'], settings.depth, BOARDS);
const expert = measure(['expert', 'smart:5'], settings.depth, BOARDS);
const deepest = measure(['expert', 'smart:5'], 6, 3);

const row = (name: string, { boards, wins, ties, times }: typeof smart): (string | number)[] => [
  name,
  boards.join('-'),
  wins.join('-'),
  ties,
  ...[median(times), percentile(times, 0.99), Math.max(...times)].map(rounded),
];
printTable([
  ['match', 'boards', 'games', 'ties', 'median ms a move', '99th percentile', 'slowest'],
  row('smart:5 v random', smart),
  row('expert v smart:5', expert),
  row('expert v smart:5, depth 6', deepest),
]);

function printShare(target: string, least: number, part: number, whole: number): void {
  const percent = (100 * part) / whole;
  printTarget(`${target}, at least ${least}%`, `${rounded(percent)}% (${part} of ${whole})`, percent >= least);
}
printShare('boards that smart:5 takes from random', 90, smart.boards[0], BOARDS);
printShare('boards that expert takes from smart:5', 95, expert.boards[0], BOARDS);
printShare('decided games that expert wins', 80, expert.wins[0], expert.wins[0] + expert.wins[1]);
const slowest = Math.max(...expert.times);
printTarget("expert's slowest move, under 300 ms", `${rounded(slowest)} ms`, slowest < 300);
