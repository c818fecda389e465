import type { Job, JobRunner } from '../../app/common/jobs';
import { type Publication, PUBLICATION_ELEMENT, readPublication } from '../../app/common/publication';
import { answerWith, type JobReply, type JobRequest, WorkerPool } from '../../app/common/worker-pool';

export type OpenPage = (publication: Publication, jobs: JobRunner) => void | Promise<void>;

/** Par and a hint can be sought at once. */
const WORKERS = 2;

/**
 * A player's one script is both its page and its workers, so the engine is carried once.
 * `loadPage` must use `import()`, because a worker has no document for the page's modules to touch.
 */
export function boot(jobs: readonly Job[], loadPage: () => Promise<{ open: OpenPage }>): void {
  if (typeof document === 'undefined') {
    self.onmessage = ({ data }: MessageEvent<JobRequest>) => answerWith(jobs, data, (reply) => self.postMessage(reply));
    return;
  }
  const workers = workersOf(document.currentScript?.textContent ?? '');
  const { value, problem } = readPublication(document.getElementById(PUBLICATION_ELEMENT)?.textContent ?? '');
  if (problem) document.body.append(problem.message);
  else void loadPage().then(({ open }) => open(value, workers));
}

/** A page that is opened from a disk may start a worker only from a blob. */
function workersOf(script: string): JobRunner {
  let address: string | undefined;
  return new WorkerPool((onReply, onDeath) => {
    const worker = new Worker((address ??= URL.createObjectURL(new Blob([script], { type: 'text/javascript' }))));
    worker.onmessage = ({ data }: MessageEvent<JobReply>) => onReply(data);
    worker.onerror = () => onDeath('not-loaded');
    return { post: (request) => worker.postMessage(request), end: () => worker.terminate() };
  }, WORKERS);
}
