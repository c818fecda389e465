import { NO_TIME_LIMIT } from '../../common/budget';
import type { GameMap } from '../map/map';
import { EMPTY_PROGRAM } from '../program/program';
import { Board } from './board';
import { type Found, Pursuit, winOf } from './pursue';
import { type Quest, startOf } from './position';
import { findRegions } from './regions';
import { toolkitFor } from './shortest';
import type { Solution, SolveOptions } from './solution';
import { decide, richPlan } from './solvability';

/** A minimal program, or why there is none. If the budget runs out, the best so far, not marked optimal. */
export function solve(map: GameMap, { budget = NO_TIME_LIMIT, allow = {}, onImprove }: SolveOptions = {}): Solution {
  const board = new Board(map, allow.conds);
  const regions = findRegions(board);
  const toWin: Quest = { board, from: startOf(board), ending: 'win' };
  const decision = decide(toWin, regions);
  const { reason } = decision;
  const quest: Quest = reason ? { ...toWin, ending: 'rest' } : toWin;
  const plan = decision.reason ? richPlan(quest, regions) : decision.plan;

  function solutionOf(found: Found | null): Solution {
    return reason ? { kind: 'unsolvable', reason, bestEffort: found } : winOf(found);
  }

  if (!plan) return solutionOf(null);
  const toolkit = toolkitFor(allow);
  const report = onImprove && ((found: Found): void => onImprove(solutionOf(found)));
  return solutionOf(new Pursuit({ quest, regions, plan, toolkit, beginning: EMPTY_PROGRAM }, budget, report).finish());
}
