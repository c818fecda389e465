import { NO_TIME_LIMIT } from '../../common/budget';
import type { GameMap } from '../map/map';
import { EMPTY_PROGRAM } from '../program/program';
import { AnytimeSearch, type Result } from './anytime-search';
import { Board } from './board';
import { type SearchGoal, startOf } from './position';
import { findRegions } from './regions';
import type { Solution, SolveOptions } from './solution';
import { decide, richPlan } from './solvability';

/** A minimal program, or why there is none. If the budget runs out, the best so far, not marked optimal. */
export function solve(map: GameMap, { budget = NO_TIME_LIMIT, allow = {}, onImprove }: SolveOptions = {}): Solution {
  const board = new Board(map, allow.conds);
  const regions = findRegions(board);
  const toWin: SearchGoal = { board, from: startOf(board), ending: 'win' };
  const decision = decide(toWin, regions);
  const { reason } = decision;
  const goal: SearchGoal = reason ? { ...toWin, ending: 'rest' } : toWin;
  const plan = decision.reason ? richPlan(goal, regions) : decision.plan;

  function solutionOf(found: Result | null): Solution {
    if (!found) return reason ? { kind: 'unsolvable', reason, bestEffort: null } : { kind: 'no-answer' };
    const { bonuses, atLeast, ...answer } = found;
    if (reason) return { kind: 'unsolvable', reason, bestEffort: { ...answer, bonuses } };
    return { kind: 'solved', ...answer, atLeast };
  }

  if (!plan) return solutionOf(null);
  const report = onImprove && ((found: Result): void => onImprove(solutionOf(found)));
  return solutionOf(
    new AnytimeSearch({ goal, regions, plan, rules: allow, beginning: EMPTY_PROGRAM }, budget, report).finish(),
  );
}
