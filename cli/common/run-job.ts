import { type Count, type JobOptions, type JobRunner, type JobType, nullIfCancelled } from '../../app/common/jobs';
import { type OpenNotice, type SlowWork, withProgress } from '../../app/common/progress';
import { anySignal } from '../../app/common/timing';
import { WorkerPool } from '../../app/common/worker-pool';
import { t } from '../../engine/common/translation';
import { counted, formatNumber } from '../../engine/common/words';
import { spawnWorker } from '../../server/node/spawn-worker';
import { ProgressLine } from './progress';

export interface JobDisplay<Progress> extends JobOptions<Progress> {
  /** The progress line's words. `latest` is null until the job first reports. */
  readonly describe: (latest: Progress | null) => string;
  /** The job's time limit, which the bar fills towards. */
  readonly seconds?: number;
}

export type JobEnd<Progress, Output> =
  | { readonly isCancelled: false; readonly output: Output }
  | { readonly isCancelled: true; readonly latest: Progress | null };

const REDRAW_MS = 120;

/** Runs work with a progress line and a worker. Null if Ctrl+C stopped it. */
export async function runSlowly<T>(
  title: string,
  work: (slow: SlowWork, jobs: JobRunner) => Promise<T>,
  { seconds, signal, workers }: Omit<JobDisplay<never>, 'describe'> & { readonly workers?: number } = {},
): Promise<T | null> {
  const jobs = new WorkerPool(spawnWorker, workers);
  const line = new ProgressLine();
  const open: OpenNotice = () => {
    let [message, fraction]: [string, number?] = [title];
    const draw = (): void =>
      line.update(`${message} ${t('Ctrl+C stops.')}`, seconds ? line.seconds / seconds : fraction);
    const timer = setInterval(draw, REDRAW_MS);
    return { report: (...latest) => void ([message, fraction] = latest), close: () => clearInterval(timer) };
  };
  // Ctrl+C works before there is a notice.
  const stop = new AbortController();
  const interrupt = (): void => stop.abort();
  process.once('SIGINT', interrupt);
  const cancelled = anySignal(signal, stop.signal);
  try {
    return await withProgress(open, title, (slow) => work(slow, jobs), cancelled).catch(nullIfCancelled);
  } finally {
    process.off('SIGINT', interrupt);
    line.clear();
    jobs.dispose();
  }
}

/** Runs one job. Ctrl+C stops it and keeps its best so far. */
export async function runJob<Input, Progress, Output>(
  type: JobType<Input, Progress, Output>,
  input: Input,
  display: JobDisplay<Progress>,
): Promise<JobEnd<Progress, Output>> {
  let latest: Progress | null = null;
  const run = async ({ signal, report }: SlowWork, jobs: JobRunner): Promise<JobEnd<Progress, Output>> => {
    const onProgress = (progress: Progress): void => {
      report(display.describe((latest = progress)));
      display.onProgress?.(progress);
    };
    return { isCancelled: false, output: await jobs.run(type, input, { signal, onProgress }) };
  };
  return (await runSlowly(display.describe(null), run, display)) ?? { isCancelled: true, latest };
}

/** Runs work whose bar fills as its parts get done. Null if Ctrl+C stopped it. */
export const runCounted = <Output>(
  work: (jobs: JobRunner, options: JobOptions<Count>) => Promise<Output>,
  partNames: [singular: string, plural?: string],
  workers?: number,
): Promise<Output | null> =>
  runSlowly(
    'Playing.',
    ({ signal, report }, jobs) => {
      const onProgress = ({ done, total }: Count): void =>
        report(`Played ${formatNumber(done)} of ${counted(total, ...partNames)}.`, done / total);
      return work(jobs, { signal, onProgress });
    },
    { workers },
  );
