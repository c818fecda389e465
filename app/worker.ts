import { messageOf } from '../engine/common/words';
import type { Job } from './common/jobs';
import { answerWith, type JobReply, type JobRequest } from './common/worker-pool';

/** Each game's jobs, loaded when one is first asked for. */
const JOBS_BY_GAME: Record<string, (() => Promise<{ jobs: readonly Job[] }>) | undefined> = {
  kodable: () => import('./kodable/worker'),
  droids: () => import('./droids/worker'),
  blocky: () => import('./blocky/worker'),
  sokoban: () => import('./sokoban/worker'),
};

export async function answer(request: JobRequest, reply: (reply: JobReply) => void): Promise<void> {
  try {
    answerWith((await JOBS_BY_GAME[request.name.split('/')[0]]?.())?.jobs ?? [], request, reply);
  } catch (error) {
    reply({ kind: 'failed', reason: messageOf(error) });
  }
}
