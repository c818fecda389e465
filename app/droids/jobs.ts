import type { Code, Result, Series, Settings, Tournament } from '../../engine/droids';
import { type Count, jobType } from '../common/jobs';

export const FIGHT = jobType<{ red: Code; blue: Code; settings: Settings }, never, Result>('droids/fight');

/** Counts matches. */
export const PLAY_AS_RED = jobType<{ tournament: Tournament; red: number }, Count, Series[]>('droids/play-as-red');
