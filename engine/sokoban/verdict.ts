import { counted, formatNumber } from '../common/words';
import type { Game } from './game';
import { isWon, type Level, storedCount } from './level';
import { describeScore } from './score';
import type { Answer } from './solver/solve';

/** How a game stands. */
export function verdictOf(level: Level, game: Game): string {
  const score = describeScore({ pushes: game.pushes, moves: game.moves.length });
  if (isWon(level, game)) return `You win! Every box is on storage, after ${score}.`;
  return `On storage: ${storedCount(level, game)} of ${counted(game.boxes.length, 'box', 'boxes')}, after ${score}.`;
}

export const stuckWarning = (count: number): string =>
  `${count === 1 ? 'A box' : `${count} boxes`} can no longer reach storage. Undo to try another way.`;

/** What the solver has found, and how sure it is. */
export function describeAnswer({ solvable, pushes, moves, optimal, atLeast, stoppedBy }: Answer): string {
  if (solvable === false) return "This level can't be won: no pushes get every box onto storage.";
  if (pushes === null || moves === null) {
    const limit = stoppedBy ? `before the solver ran out of ${stoppedBy}` : 'yet';
    return `No solution was found ${limit}. There may still be one.`;
  }
  const proof = optimal
    ? 'No solution has fewer pushes'
    : `Not proved the fewest: it takes at least ${formatNumber(atLeast)}`;
  return `Solved in ${describeScore({ pushes, moves })}. ${proof}.`;
}

/** For a progress line. */
export function describeProgress(soFar: Answer | null): string {
  if (!soFar) return 'Solving.';
  if (soFar.pushes === null) return `Solving: tried ${counted(soFar.positions, 'position')}.`;
  return `Found ${counted(soFar.pushes, 'push', 'pushes')}; looking for fewer.`;
}
