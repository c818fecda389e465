import type { Job, JobRunner } from '../../app/common/jobs';
import { type Publication, PUBLICATION_ELEMENT, readPublication } from '../../app/common/publication';
import { answerWith, type JobReply, type JobRequest, WorkerPool } from '../../app/common/worker-pool';
import { PageLanguage } from './language';

export type OpenPage = (publication: Publication, jobs: JobRunner, language: PageLanguage) => void | Promise<void>;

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
  const carried = document.getElementById(PUBLICATION_ELEMENT)?.textContent ?? '';
  const { value } = readPublication(carried);
  const language = new PageLanguage(value?.language);
  if (value) void loadPage().then(({ open }) => open(value, workers, language));
  // It is read again, to be worded in the reader's language.
  else document.body.append(readPublication(carried).problem?.message ?? '');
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
