import { type Cell, describePlace, type Direction, neighbour } from '../common/grid';
import { counted } from '../common/words';
import { directionOf, type Game, isPush, walkTo } from './game';
import { isWon, type Level, type Position } from './level';
import { replay } from './lurd';
import { scoreOf } from './score';
import type { Answer } from './solver/solve';

export type Hint =
  | {
      readonly kind: 'push';
      readonly message: string;
      readonly box: Cell;
      readonly direction: Direction;
      /** The walk to the box and the push, as LURD. */
      readonly moves: string;
    }
  | { readonly kind: 'won' | 'lost' | 'unknown'; readonly message: string };

/** The hint in the solver's answer for this position. */
export function hintFrom(level: Level, position: Position, { solvable, solution }: Answer): Hint {
  if (solution !== null) return nextPush(level, position, solution);
  return solvable === false
    ? { kind: 'lost', message: 'There is no way to win from here. Undo some pushes, or start again.' }
    : { kind: 'unknown', message: 'No hint was found in time. Try a few pushes, then ask again.' };
}

/** The first push of moves that win from this position. */
function nextPush(level: Level, position: Position, solution: string): Hint {
  if (isWon(level, position)) return { kind: 'won', message: 'Every box is on storage already.' };
  const push = [...solution].findIndex(isPush);
  const direction = directionOf(solution[push]);
  const box = neighbour(level, replay(level, solution.slice(0, push), position).game.player, direction);
  const left = counted(scoreOf(solution).pushes, 'push', 'pushes');
  const message = `Push the box at ${describePlace(level, box)} ${direction}. You can win in ${left}.`;
  return { kind: 'push', message, box, direction, moves: solution.slice(0, push + 1) };
}

/**
 * The next push of a plan, which is moves that win from the level's start. Null if the game's pushes have left it;
 * how the player walked does not matter. Keep to a plan while you can: fresh unproved answers could go in circles.
 */
export function hintOnPlan(level: Level, game: Game, plan: string): Hint | null {
  const push = [...plan.matchAll(/[LURD]/g)].at(game.pushes)?.index;
  if (push === undefined) return null;
  const { player, boxes } = replay(level, plan.slice(0, push)).game;
  const planned = new Set(boxes);
  const walk = game.boxes.every((box) => planned.has(box)) ? walkTo(level, game, player) : null;
  return walk === null ? null : nextPush(level, game, walk + plan.slice(push));
}
