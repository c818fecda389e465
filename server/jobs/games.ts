import type { Job } from './job';

/** Each game's jobs, loaded when one is first asked for. */
export const JOBS_BY_GAME: Record<string, (() => Promise<{ jobs: readonly Job[] }>) | undefined> = {
  kodable: () => import('../kodable/jobs'),
  blocky: () => import('../blocky/jobs'),
  sokoban: () => import('../sokoban/jobs'),
};
