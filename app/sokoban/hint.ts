import type { Answer, Game, Hint, Level, Position } from '../../engine/sokoban';
import { hintFrom, hintOnPlan } from '../../engine/sokoban';
import type { JobOptions } from '../common/jobs';

/** Runs the solver. When it is cancelled, it gives its best answer so far. */
export type Solve = (from: Position, options: JobOptions<Answer>) => Promise<Answer>;

/** A hint needs no proof, so it waits only this long for a better answer than its first. */
const PATIENCE_MS = 1000;
/** With more boxes than this, a proof seldom comes in that time, so the first answer is taken at once. */
const MOST_BOXES_TO_WAIT = 5;

/** Follows the plan, which is the last hint's way to win from the level's start, or else searches for a new one. */
export async function findHint(
  level: Level,
  game: Game,
  plan: string,
  solve: Solve,
): Promise<{ hint: Hint; plan: string }> {
  const planned = hintOnPlan(level, game, plan);
  if (planned) return { hint: planned, plan };
  const patience = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const onProgress = ({ solvable }: Answer): void => {
    if (!solvable) return;
    if (game.boxes.length > MOST_BOXES_TO_WAIT) patience.abort();
    else timer ??= setTimeout(() => patience.abort(), PATIENCE_MS);
  };
  const answer = await solve({ player: game.player, boxes: game.boxes }, { onProgress, signal: patience.signal });
  clearTimeout(timer);
  if (answer.solution !== null) plan = game.moves + answer.solution;
  return { hint: hintOnPlan(level, game, plan) ?? hintFrom(level, game, answer), plan };
}
