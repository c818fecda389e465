import { currentTranslation, ENGLISH, t, type Translation, useTranslation } from '../../engine/common/translation';
import { messageOf } from '../../engine/common/words';
import { type Job, JobCancelled, type JobOptions, type JobRunner, type JobType } from './jobs';
import { isTranslated } from './languages';

export interface JobRequest {
  readonly name: string;
  readonly input: unknown;
  /** Only when the worker must change its language, which is English at first. */
  readonly translation?: Translation;
}

export type JobReply =
  | { readonly kind: 'progress' | 'done'; readonly value: unknown }
  | { readonly kind: 'failed'; readonly reason: string };

/** The worker's side: does one job, and replies with its progress and its end. */
export function answerWith(
  jobs: readonly Job[],
  { name, input, translation }: JobRequest,
  reply: (reply: JobReply) => void,
): void {
  if (translation) useTranslation(translation);
  try {
    const job = jobs.find((candidate) => candidate.name === name);
    if (!job) throw new Error(t('There is no job called {name}.', { name }));
    reply({ kind: 'done', value: job.run(input, (value) => reply({ kind: 'progress', value })) });
  } catch (error) {
    reply({ kind: 'failed', reason: messageOf(error) });
  }
}

/** A Node thread or a web worker. */
interface WorkerHandle {
  post(request: JobRequest): void;
  end(): void;
}

/** A job's own errors come as replies, so a worker dies only if memory runs out or its code does not load. */
export type Death = 'out-of-memory' | 'not-loaded';

const explainDeath = (death: Death): string =>
  death === 'out-of-memory'
    ? t('The work stopped twice for lack of memory. Try a smaller puzzle.')
    : t('A part of Kodable, its worker.js file, is missing or damaged. Install Kodable again.');

export type SpawnWorker = (onReply: (reply: JobReply) => void, onDeath: (death: Death) => void) => WorkerHandle;

interface Task {
  readonly request: JobRequest;
  readonly onProgress: (progress: unknown) => void;
  readonly resolve: (output: unknown) => void;
  readonly reject: (error: Error) => void;
  deaths: number;
}

interface Slot {
  readonly worker: WorkerHandle;
  task: Task | null;
  translation: Translation;
  idleTimer?: ReturnType<typeof setTimeout>;
}

/** An idle worker stays warm for a while, then gives its memory back. */
const IDLE_MS = 60_000;

/** Runs jobs in up to `size` workers, which it starts when they are needed. */
export class WorkerPool implements JobRunner {
  private readonly slots = new Set<Slot>();
  private waiting: Task[] = [];

  constructor(
    private readonly spawn: SpawnWorker,
    private readonly size = 1,
  ) {}

  async run<Input, Progress, Output>(
    type: JobType<Input, Progress, Output>,
    input: Input,
    { onProgress, signal }: JobOptions<Progress> = {},
  ): Promise<Output> {
    if (signal?.aborted) throw new JobCancelled();
    const finished = new AbortController();
    try {
      return (await new Promise<unknown>((resolve, reject) => {
        const request = { name: type.name, input };
        const task: Task = {
          request,
          onProgress: (value) => onProgress?.(value as Progress),
          resolve,
          reject,
          deaths: 0,
        };
        signal?.addEventListener('abort', () => this.cancel(task), { signal: finished.signal });
        this.waiting.push(task);
        this.startWaiting();
      })) as Output;
    } finally {
      finished.abort();
    }
  }

  dispose(): void {
    for (const task of this.waiting.splice(0)) task.reject(new JobCancelled());
    for (const slot of this.slots) this.retire(slot)?.reject(new JobCancelled());
  }

  private cancel(task: Task): void {
    this.waiting = this.waiting.filter((other) => other !== task);
    for (const slot of this.slots) if (slot.task === task) this.retire(slot);
    task.reject(new JobCancelled());
    this.startWaiting();
  }

  private startWaiting(): void {
    while (this.waiting.length > 0) {
      const slot = [...this.slots].find(({ task }) => !task) ?? (this.slots.size < this.size ? this.addSlot() : null);
      if (!slot) return;
      clearTimeout(slot.idleTimer);
      [slot.task] = this.waiting.splice(0, 1);
      const { request } = slot.task;
      const translation = isTranslated(request.name.split('/')[0]) ? currentTranslation() : ENGLISH;
      slot.worker.post(translation === slot.translation ? request : { ...request, translation });
      slot.translation = translation;
    }
  }

  private addSlot(): Slot {
    const worker = this.spawn(
      (reply) => this.onReply(slot, reply),
      (death) => this.onDeath(slot, death),
    );
    const slot: Slot = { worker, task: null, translation: ENGLISH };
    this.slots.add(slot);
    return slot;
  }

  private onReply(slot: Slot, reply: JobReply): void {
    const { task } = slot;
    if (!task) return;
    if (reply.kind === 'progress') return task.onProgress(reply.value);
    slot.task = null;
    slot.idleTimer = setTimeout(() => this.retire(slot), IDLE_MS);
    if (reply.kind === 'failed') task.reject(new Error(reply.reason));
    else task.resolve(reply.value);
    this.startWaiting();
  }

  /** The job gets one more try in a new worker; a second death is likely its own doing. */
  private onDeath(slot: Slot, death: Death): void {
    const task = this.retire(slot);
    if (task && ++task.deaths === 1) this.waiting.unshift(task);
    else task?.reject(new Error(explainDeath(death)));
    this.startWaiting();
  }

  /** Ends a worker, and returns the task that it had. */
  private retire(slot: Slot): Task | null {
    const { task } = slot;
    slot.task = null;
    clearTimeout(slot.idleTimer);
    if (this.slots.delete(slot)) slot.worker.end();
    return task;
  }
}
