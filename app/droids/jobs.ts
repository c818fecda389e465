import type { Code, Entry, Result, Settings, Standing } from '../../engine/droids';
import { type Count, jobType } from '../common/jobs';

export const FIGHT = jobType<{ red: Code; blue: Code; settings: Settings }, never, Result>('droids/fight');

/** Counts matches. */
export const TOURNAMENT = jobType<{ entries: readonly Entry[]; settings: Settings; games: number }, Count, Standing[]>(
  'droids/tournament',
);
