import { type Budget, timeBudget } from '../../engine/common/budget';
import type { JobType } from '../../protocol/jobs';

export interface JobContext<Progress> {
  /** Posts the best so far, which is all that remains if the job is cancelled. */
  readonly report: (progress: Progress) => void;
  readonly budget: (seconds: number) => Budget;
}

export interface Job {
  readonly name: string;
  readonly run: (input: unknown, report: (progress: unknown) => void) => unknown;
}

export function implement<Input, Progress, Output>(
  type: JobType<Input, Progress, Output>,
  work: (input: Input, context: JobContext<Progress>) => Output,
): Job {
  const budget = (seconds: number): Budget => timeBudget(seconds, () => performance.now());
  return { name: type.name, run: (input, report) => work(input as Input, { report, budget }) };
}
