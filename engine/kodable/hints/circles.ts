import type { Budget } from '../../common/budget';
import type { GameMap } from '../map/map';
import type { Program } from '../program/program';
import { within } from '../solver/meter';
import { isLost, isOver, Stepper } from './stepper';

/** After `from` instructions the run stands just as it does after `to`, where it ends or is about to fail. */
export interface Circles {
  readonly from: number;
  readonly to: number;
}

/** Fewer are quick to run again and again. */
const FEWEST_INSTRUCTIONS = 2000;

/** The long stretch at the end of a program that gets nowhere. Null if there is none, or if the program wins. */
export function findCircles(map: GameMap, { instructions, definition }: Program, budget: Budget): Circles | null {
  if (instructions.length < FEWEST_INSTRUCTIONS) return null;
  const circles = within(budget, (meter) => {
    const stepper = new Stepper(map, meter);
    const moments = [stepper.start];
    let moment = stepper.start;
    for (const instruction of instructions) {
      if (instruction.kind === 'call' && !definition) break;
      const next = stepper.after(moment, instruction, definition);
      if (isLost(next)) break;
      if (isOver(next)) return null;
      moments.push((moment = next));
    }
    return stepper.winsAtEnd(moment) ? null : { from: moments.indexOf(moment), to: moments.length - 1 };
  });
  return circles && circles.to - circles.from >= FEWEST_INSTRUCTIONS ? circles : null;
}
