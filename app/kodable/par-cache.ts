import { RecentByText } from '../../engine/common/recent';
import type { Solution } from '../../engine/kodable';
import { JobCancelled, type JobOptions, type JobRunner } from '../common/jobs';
import { solveJob } from './jobs';

const CACHED_CHARACTERS = 16_000_000;

interface SharedSolve {
  readonly result: Promise<Solution>;
  readonly controller: AbortController;
  readonly waiters: Set<Pick<JobOptions<Solution>, 'onProgress'>>;
}

const isProved = (solution: Solution): boolean =>
  solution.kind === 'unsolvable'
    ? (solution.bestEffort?.optimal ?? true)
    : solution.kind === 'solved' && solution.optimal;

/** A later search may have had less of the processor, and found a longer program. */
const replaces = (solution: Solution, known: Solution): boolean =>
  !isProved(known) && (known.kind !== 'solved' || (solution.kind === 'solved' && solution.boxes <= known.boxes));

/** Solves maps in the workers, and remembers the answers by the map's text. */
export class ParCache {
  private readonly answers = new RecentByText<Solution>(CACHED_CHARACTERS);
  private readonly underWay = new Map<string, SharedSolve>();

  /** `backgroundJobs` takes the searches that nobody waits on. */
  constructor(
    private readonly jobs: JobRunner,
    private readonly seconds: () => number,
    private readonly backgroundJobs = jobs,
  ) {}

  /** The best answer for this map, proved or not. */
  known(mapText: string): Solution | undefined {
    return this.answers.get(mapText);
  }

  /** For the user who asked. Only a proved answer is reused, since another try may do better. */
  async solve(mapText: string, options: JobOptions<Solution>): Promise<Solution> {
    const known = this.known(mapText);
    return known && isProved(known) ? known : this.search(this.jobs, mapText, options);
  }

  /** For showing par. All who ask about one map share a search, which ends when the last of them gives up. */
  par(mapText: string, signal: AbortSignal, onProgress?: (best: Solution) => void): Promise<Solution> {
    const known = this.known(mapText);
    if (known) return Promise.resolve(known);
    if (signal.aborted) return Promise.reject(new JobCancelled());
    const shared = this.underWay.get(mapText) ?? this.startShared(mapText);
    const waiter = { onProgress };
    shared.waiters.add(waiter);
    return new Promise((resolve, reject) => {
      const giveUp = (): void => {
        reject(new JobCancelled());
        shared.waiters.delete(waiter);
        if (shared.waiters.size > 0) return;
        this.underWay.delete(mapText);
        shared.controller.abort();
      };
      signal.addEventListener('abort', giveUp, { once: true });
      void shared.result.then(resolve, reject).finally(() => signal.removeEventListener('abort', giveUp));
    });
  }

  private startShared(mapText: string): SharedSolve {
    const controller = new AbortController();
    const { signal } = controller;
    const waiters: SharedSolve['waiters'] = new Set();
    const onProgress = (best: Solution): void => waiters.forEach((waiter) => waiter.onProgress?.(best));
    const search = this.search(this.backgroundJobs, mapText, { signal, onProgress });
    const shared = {
      result: search.finally(() => signal.aborted || this.underWay.delete(mapText)),
      controller,
      waiters,
    };
    this.underWay.set(mapText, shared);
    return shared;
  }

  private async search(runner: JobRunner, mapText: string, options: JobOptions<Solution>): Promise<Solution> {
    const solution = await runner.run(solveJob, { mapText, seconds: this.seconds() }, options);
    const known = this.known(mapText);
    if (!known || replaces(solution, known)) this.answers.set(mapText, solution);
    return solution;
  }
}
