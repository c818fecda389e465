import { type Code, decode } from '../program/compile';
import { ACTIONS, passes, SIGHTS } from '../program/keywords';

/**
 * A program with its tests and jumps worked out beforehand. What a droid sees can't change until it acts, so its place
 * and its sight settle its turn. At `place * 4 + sight` is `IDLE`, or the action's `address << ACTION_BITS | index`.
 */
export type Brain = Int32Array;

export const ACTION_BITS = 3;
export const ACTION_MASK = (1 << ACTION_BITS) - 1;
export const IDLE = -1;
const UNKNOWN = -2;

export function brainOf(code: Code): Brain {
  const instructions = decode(code);
  const brain = new Int32Array((code.length + 1) * SIGHTS.length).fill(UNKNOWN);
  for (const [index, sight] of SIGHTS.entries()) {
    const slot = (address: number): number => address * SIGHTS.length + index;
    for (const start of [...instructions.keys(), code.length]) {
      const walked: number[] = [];
      let address = start;
      while (brain[slot(address)] === UNKNOWN) {
        walked.push(address);
        // If the walk comes round to this address again, this is its answer.
        brain[slot(address)] = IDLE;
        const next = instructions.get(address);
        if (!next) address = 0;
        else if (next.kind === 'jump') address = next.target;
        else if (next.kind === 'test') address = passes(next.test, sight) ? address + 2 : next.otherwise;
        else brain[slot(address)] = (address << ACTION_BITS) | ACTIONS.indexOf(next.action);
      }
      for (const passed of walked) brain[slot(passed)] = brain[slot(address)];
    }
  }
  return brain;
}
