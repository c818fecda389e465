import { type Direction, DIRECTIONS } from '../../common/grid';
import { ordinal, quoted } from '../../common/words';
import { type GameEvent, PLAYER_PERIOD } from './events';
import type { Game } from './game';

/** One of the player's moves; null waits. */
export type Key = Direction | null;

/** Reads a list such as `RRD.L`, in either case and with any spaces or commas. A string says what is wrong. */
export function parseKeys(text: string): Key[] | string {
  const keys: Key[] = [];
  for (const letter of text.replace(/[\s,]/g, '')) {
    const key = letter === '.' ? null : DIRECTIONS.find(([initial]) => initial === letter.toUpperCase());
    if (key === undefined) {
      return `The ${ordinal(keys.length + 1)} key is ${quoted(letter)}. Use U, D, L or R to move, and a dot to wait.`;
    }
    keys.push(key);
  }
  return keys;
}

/** Plays three ticks for each key, until the game ends. Returns the last tick's events. */
export function playKeys(game: Game, keys: readonly Key[]): readonly GameEvent[] {
  let events: readonly GameEvent[] = [];
  for (const key of keys) {
    for (let tick = 0; tick < PLAYER_PERIOD && game.state === 'playing'; tick++) {
      ({ events } = game.step({ pressed: tick === 0 ? key : null }));
    }
  }
  return events;
}
