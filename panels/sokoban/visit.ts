import { keyOf } from '../../app/sokoban/levels';
import type { Kept } from '../../app/sokoban/session';
import { type Level, startGame } from '../../engine/sokoban';
import { recall, remember } from '../common/host';

interface Visit extends Kept {
  readonly key: string;
  /** How far the recording has been watched. */
  readonly watched: number;
  readonly speed: number;
}

export function recallVisit(level: Level): Visit {
  const visit = recall<Visit | null>('visit');
  const key = keyOf(level);
  if (visit?.key === key) return visit;
  return { key, game: startGame(level), plan: '', toBeat: null, recording: null, watched: 0, speed: 1 };
}

export const rememberVisit = (level: Level, change: Partial<Visit>): void =>
  remember('visit', { ...recallVisit(level), ...change });

export const forgetVisit = (): void => remember('visit', null);
