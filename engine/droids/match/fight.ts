import { counted } from '../../common/words';
import { Arena, type Team } from './arena';
import type { Brain } from './brain';
import type { Settings } from './settings';

export interface Result {
  readonly winner: Team | 'draw';
  readonly turns: number;
  readonly red: number;
  readonly blue: number;
}

/** Plays a whole match, and keeps only its result. */
export function fight(red: Brain, blue: Brain, settings: Settings): Result {
  const arena = new Arena(red, blue, settings);
  while (!arena.isOver) arena.playTurn();
  return resultOf({ turn: arena.turn, red: arena.redCount, blue: arena.blueCount });
}

export const resultOf = ({ turn, red, blue }: { turn: number; red: number; blue: number }): Result => ({
  winner: red > blue ? 'red' : blue > red ? 'blue' : 'draw',
  turns: turn,
  red,
  blue,
});

export function describeResult({ winner, turns, red, blue }: Result): string {
  const after = `after ${counted(turns, 'turn')}`;
  if (winner === 'draw') return `It's a draw ${after}: each team has ${counted(red, 'droid')}.`;
  const [name, more, fewer] = winner === 'red' ? ['Red', red, blue] : ['Blue', blue, red];
  return `${name} wins ${after}, with ${fewer === 0 ? 'every droid hacked' : `${more} droids to ${fewer}`}!`;
}
