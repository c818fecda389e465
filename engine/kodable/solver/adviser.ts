import type { Budget } from '../../common/budget';
import type { GameMap } from '../map/map';
import { boxesOf, type Program, sameMove } from '../program/program';
import { MOVES } from './codes';
import { Prospects } from './complete';
import { callsFunction, Pursuit } from './pursue';
import type { Answer } from './solution';

export interface Advice {
  readonly kept: number;
  readonly completion: Answer;
}

/** Finds how much of a program to keep, and how to go on from there. */
export class Adviser {
  private readonly prospects: Prospects;

  constructor(
    private readonly map: GameMap,
    private readonly program: Program,
    private readonly budget: Budget,
  ) {
    this.prospects = new Prospects(map);
  }

  /** Keeps no more than `most` instructions. The map must be solvable. */
  advise(most: number): Advice | null {
    const canWin = (count: number): boolean => this.prospects.of(this.leading(count)).kind !== 'dead-end';
    const kept = canWin(most) ? most : lastWhere(most, canWin);
    const prospect = this.prospects.of(this.leading(kept));
    const pursuit = prospect.kind === 'open' ? new Pursuit(prospect.task, this.budget) : null;
    const completion = prospect.kind === 'solved' ? prospect : pursuit?.finish();
    if (!completion) return null;

    const { boxLimit } = this.map;
    if (boxLimit !== null) {
      const advice = completion.boxes <= boxLimit ? { kept, completion } : this.withinLimit(kept, boxLimit);
      if (advice) return advice;
    }
    return { kept, completion: pursuit && !completion.optimal ? this.steady(kept, pursuit, completion) : completion };
  }

  private leading(count: number): Program {
    return { instructions: this.program.instructions.slice(0, count), definition: this.program.definition };
  }

  private completionOf(count: number): Answer | null {
    const prospect = this.prospects.of(this.leading(count));
    if (prospect.kind === 'open') return new Pursuit(prospect.task, this.budget).finish();
    return prospect.kind === 'solved' ? prospect : null;
  }

  /** Null unless par is proved to be within the limit. Cutting back on a guess could go round in circles. */
  private withinLimit(tooMany: number, limit: number): Advice | null {
    const par = tooMany > 0 ? this.completionOf(0) : null;
    if (!par?.optimal || par.boxes > limit) return null;
    let advice: Advice = { kept: 0, completion: par };
    lastWhere(Math.min(tooMany, limit + 1), (kept) => {
      const completion = this.completionOf(kept);
      if (!completion || completion.boxes > limit) return false;
      advice = { kept, completion };
      return true;
    });
    return advice;
  }

  /**
   * Unproved completions may each set off a different way, and hints that followed them might never arrive.
   * The first route always gets closer to a star, so its next move is taken, with the best completion of that.
   */
  private steady(kept: number, { route }: Pursuit, found: Answer): Answer {
    if (!route) return found;
    const next = MOVES[route.steps[0].code];
    const proposed = found.program.instructions[kept];
    if (proposed.kind === 'move' && sameMove(proposed, next)) return found;
    const { instructions } = this.leading(kept);
    const definition = callsFunction(instructions) ? this.program.definition : null;
    const prospect = this.prospects.of({ instructions: [...instructions, next], definition });
    const polished = prospect.kind === 'open' ? new Pursuit(prospect.task, this.budget).polish() : null;
    const plain = { instructions: [...instructions, ...route.toProgram().instructions], definition };
    const program = polished?.program ?? (prospect.kind === 'solved' ? prospect.program : plain);
    return { program, boxes: boxesOf(program), optimal: false };
  }
}

/** The highest count that passes, given that 0 does and `tooMany` does not. */
function lastWhere(tooMany: number, passes: (count: number) => boolean): number {
  let [low, high] = [0, tooMany];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (passes(middle)) low = middle;
    else high = middle;
  }
  return low;
}
