import { type Budget, timeBudget } from '../../engine/common/budget';

/** Names a piece of slow work that runs in a worker. Input, progress and output must be plain JSON data. */
export interface JobType<Input, Progress, Output> {
  /** `game/job`; the first part tells the worker which game to load. */
  readonly name: string;
  /** Never set: it only carries the types. */
  readonly types?: [Input, Progress, Output];
}

export const jobType = <Input, Progress, Output>(name: string): JobType<Input, Progress, Output> => ({ name });

export interface JobOptions<Progress> {
  readonly onProgress?: (progress: Progress) => void;
  /** Aborting ends the job's worker, and the job rejects with `JobCancelled`. */
  readonly signal?: AbortSignal;
}

/** The server, the command line, the extension and the panels all run jobs through this. */
export interface JobRunner {
  run<Input, Progress, Output>(
    type: JobType<Input, Progress, Output>,
    input: Input,
    options?: JobOptions<Progress>,
  ): Promise<Output>;
}

export class JobCancelled extends Error {
  constructor() {
    super('Cancelled.');
  }
}

export function nullIfCancelled(error: unknown): null {
  if (error instanceof JobCancelled) return null;
  throw error;
}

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

/** The progress of a job that has a known number of parts. */
export interface Count {
  readonly done: number;
  readonly total: number;
}

const COUNT_EVERY_MS = 50;

/** Reports now and then, since a part may take less time than a message does. */
export function counting(report: (count: Count) => void): (done: number, total: number) => void {
  let due = 0;
  return (done, total) => {
    if (performance.now() < due) return;
    due = performance.now() + COUNT_EVERY_MS;
    report({ done, total });
  };
}
