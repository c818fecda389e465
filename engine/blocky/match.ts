import { type Game, newGame, type PlayerKind, type Settings } from './game';
import { chooseMove } from './players/computer';
import { leadOf, type Position, scoresOf, startOf, step } from './position';

export const DEFAULT_BOARDS = 10;

/** The lists follow the order in which the players were given. */
export interface MatchResult {
  /** Games won outright. */
  readonly wins: readonly number[];
  /** Games whose win was shared. */
  readonly ties: number;
  /** Boards on which the player's lead, summed over the seats, beat everyone else's. */
  readonly boards: readonly number[];
}

/** Plays from the first board until the game ends or a human is to move. */
function playOut(game: Game, choose = chooseMove): Position {
  let position = startOf(game);
  for (let move; (move = choose(position, game.seed));) position = step(position, move, game.seed);
  return position;
}

export interface MatchOptions {
  readonly onGame?: (played: number, total: number) => void;
  /** Stands in for `chooseMove`, so that a benchmark can time it. */
  readonly choose?: typeof chooseMove;
}

/** Computers play each board once from every seat. The boards' seeds count up from the settings' own. */
export function playMatch(
  kinds: readonly PlayerKind[],
  settings: Settings,
  boardCount: number,
  { onGame, choose }: MatchOptions = {},
): MatchResult {
  const wins = kinds.map(() => 0);
  const boards = kinds.map(() => 0);
  let ties = 0;
  for (let board = 0; board < boardCount; board++) {
    const leads = kinds.map(() => 0);
    for (let shift = 0; shift < kinds.length; shift++) {
      const seated = kinds.map((_, seat) => (seat + shift) % kinds.length);
      const game = newGame(
        { ...settings, seed: (settings.seed + board) >>> 0 },
        seated.map((player) => kinds[player]),
      );
      const scores = scoresOf(playOut(game, choose));
      for (const [seat, player] of seated.entries()) leads[player] += leadOf(scores, seat);
      const winner = soleBest(scores);
      if (winner === null) ties++;
      else wins[seated[winner]]++;
      onGame?.(board * kinds.length + shift + 1, boardCount * kinds.length);
    }
    const taker = soleBest(leads);
    if (taker !== null) boards[taker]++;
  }
  return { wins, ties, boards };
}

function soleBest(values: readonly number[]): number | null {
  const best = Math.max(...values);
  return values.indexOf(best) === values.lastIndexOf(best) ? values.indexOf(best) : null;
}
