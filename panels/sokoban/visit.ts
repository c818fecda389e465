import { type Game, type Level, startGame } from '../../engine/sokoban';
import type { Tone } from '../common/controls';
import { recall, remember } from '../common/host';
import { keyOf } from './scores';

export interface Note {
  readonly tone: Tone;
  readonly message: string;
}

/** Moves to watch, from the level's start. */
export interface Recording {
  readonly source: 'solver' | 'file' | 'pasted' | 'own';
  readonly moves: string;
  readonly note: Note;
}

/** What a level keeps while the panel is hidden or the window reloads. */
export interface Visit {
  readonly key: string;
  readonly game: Game;
  /** The last hint's way to win, as moves from the level's start. */
  readonly plan: string;
  /** The level's best before this game was won. */
  readonly toBeat: string | null;
  readonly recording: Recording | null;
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
