import { NO_TIME_LIMIT } from '../../common/budget';
import type { GameMap } from '../map/map';
import { EMPTY_PROGRAM } from '../program/program';
import { AnytimeSearch } from './anytime-search';
import { Board } from './board';
import { type SearchGoal, startOf } from './position';
import { findRegions } from './regions';
import type { BestEffort, Solution, SolveOptions } from './solution';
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

  function solutionOf(found: BestEffort | null): Solution {
    if (reason) return { kind: 'unsolvable', reason, bestEffort: found };
    if (!found) return { kind: 'no-answer' };
    return { kind: 'solved', program: found.program, boxes: found.boxes, optimal: found.optimal };
  }

  if (!plan) return solutionOf(null);
  const report = onImprove && ((found: BestEffort): void => onImprove(solutionOf(found)));
  return solutionOf(
    new AnytimeSearch({ goal, regions, plan, rules: allow, beginning: EMPTY_PROGRAM }, budget, report).finish(),
  );
}
