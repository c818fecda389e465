import type { Budget } from '../../common/budget';

/** Unwinds a search. `within` catches it. */
class OverBudget extends Error {}

/** Roughly a tenth of a millisecond. */
const WORK_BETWEEN_POLLS = 8192;

/** Counts one search's work and memory, and stops the search when either runs out. */
export class Meter {
  private untilPoll = WORK_BETWEEN_POLLS;
  private bytesLeft: number;

  constructor(private readonly budget: Budget) {
    this.bytesLeft = budget.bytes;
  }

  work(steps: number): void {
    if ((this.untilPoll -= steps) > 0) return;
    this.untilPoll = WORK_BETWEEN_POLLS;
    if (this.budget.isOutOfTime()) throw new OverBudget();
  }

  /** Nothing is ever given back, since garbage also takes room until it is collected. */
  take(bytes: number): void {
    if ((this.bytesLeft -= bytes) < 0) throw new OverBudget();
    this.work(bytes >>> 6);
  }

  ints(length: number): Int32Array {
    this.take(length * 4);
    return new Int32Array(length);
  }
}

export const unmetered = (): Meter => new Meter({ isOutOfTime: () => false, bytes: Infinity });

/** What the search returns, or undefined if the budget stopped it. */
export function within<T>(budget: Budget, search: (meter: Meter) => T): T | undefined {
  if (budget.isOutOfTime()) return undefined;
  try {
    return search(new Meter(budget));
  } catch (error) {
    if (error instanceof OverBudget) return undefined;
    throw error;
  }
}
