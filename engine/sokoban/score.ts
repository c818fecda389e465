import { counted } from '../common/words';
import { boardRows, type Level } from './level';

export interface Score {
  readonly pushes: number;
  readonly moves: number;
}

export const scoreOf = (lurd: string): Score => ({ pushes: lurd.replace(/[a-z]/g, '').length, moves: lurd.length });

export const describeScore = ({ pushes, moves }: Score): string =>
  `${counted(pushes, 'push', 'pushes')} and ${counted(moves, 'move')}`;

/** Fewer pushes win, then fewer moves. Both are LURD as a game records it. */
export function isBetter(solution: string, than: string | null | undefined): boolean {
  if (typeof than !== 'string') return true;
  const [ours, theirs] = [scoreOf(solution), scoreOf(than)];
  return (ours.pushes - theirs.pushes || ours.moves - theirs.moves) < 0;
}

/**
 * Names a board whatever its file, title or notation: 64-bit FNV-1a of its rows, in hexadecimal.
 * Stored solutions depend on it, so it must never change; a test pins it.
 */
export function levelKey(level: Level): string {
  let hash = 0xcbf29ce484222325n;
  for (const character of boardRows(level).join('\n')) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(character.charCodeAt(0))) * 0x100000001b3n);
  }
  return hash.toString(16).padStart(16, '0');
}
