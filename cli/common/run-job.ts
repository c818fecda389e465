import { JobCancelled, type JobType } from '../../app/common/jobs';
import { WorkerPool } from '../../app/common/worker-pool';
import { spawnWorker } from '../../server/node/spawn-worker';
import { ProgressLine } from './progress';

export interface JobDisplay<Progress> {
  /** The progress line's words. `latest` is null until the job first reports. */
  readonly describe: (latest: Progress | null) => string;
  /** The job's time limit, which the bar fills towards. */
  readonly seconds?: number;
  /** Cancels the job as Ctrl+C does, for a prompt that takes that key itself. */
  readonly signal?: AbortSignal;
}

export type JobEnd<Progress, Output> =
  | { readonly isCancelled: false; readonly output: Output }
  | { readonly isCancelled: true; readonly latest: Progress | null };

/** Runs a job in a worker, with a progress line. Ctrl+C stops it and keeps its best so far. */
export async function runJob<Input, Progress, Output>(
  type: JobType<Input, Progress, Output>,
  input: Input,
  { describe, seconds, signal }: JobDisplay<Progress>,
): Promise<JobEnd<Progress, Output>> {
  const pool = new WorkerPool(spawnWorker);
  const line = new ProgressLine();
  let latest: Progress | null = null;
  const timer = setInterval(
    () => line.update(`${describe(latest)} Ctrl+C stops.`, seconds && line.seconds / seconds),
    120,
  );
  const interrupt = (): void => pool.dispose();
  process.once('SIGINT', interrupt);
  try {
    const output = await pool.run(type, input, { signal, onProgress: (progress) => (latest = progress) });
    return { isCancelled: false, output };
  } catch (error) {
    if (error instanceof JobCancelled) return { isCancelled: true, latest };
    throw error;
  } finally {
    process.off('SIGINT', interrupt);
    clearInterval(timer);
    line.clear();
    pool.dispose();
  }
}
