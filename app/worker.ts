import { messageOf } from '../engine/common/words';
import type { Job } from './common/jobs';
import type { JobReply, JobRequest } from './common/worker-pool';

/** Each game's jobs, loaded when one is first asked for. */
const JOBS_BY_GAME: Record<string, (() => Promise<{ jobs: readonly Job[] }>) | undefined> = {
  kodable: () => import('./kodable/worker'),
  droids: () => import('./droids/worker'),
  blocky: () => import('./blocky/worker'),
  sokoban: () => import('./sokoban/worker'),
};

/** The worker's side: does one job, and replies with its progress and its end. */
export async function answer({ name, input }: JobRequest, reply: (reply: JobReply) => void): Promise<void> {
  try {
    const game = await JOBS_BY_GAME[name.split('/')[0]]?.();
    const job = game?.jobs.find((candidate) => candidate.name === name);
    if (!job) throw new Error(`There is no job called ${name}.`);
    reply({ kind: 'done', value: job.run(input, (value) => reply({ kind: 'progress', value })) });
  } catch (error) {
    reply({ kind: 'failed', reason: messageOf(error) });
  }
}
