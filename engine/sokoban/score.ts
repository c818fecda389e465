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
  // In two halves, since BigInt is too slow for a whole collection. The prime is 2 ** 40 + 0x1b3.
  let [high, low] = [0xcbf29ce4, 0x84222325];
  const rows = boardRows(level.room ?? level).join('\n');
  for (let index = 0; index < rows.length; index++) {
    low = (low ^ rows.charCodeAt(index)) >>> 0;
    const product = low * 0x1b3;
    high = (high * 0x1b3 + (low << 8) + Math.floor(product / 2 ** 32)) >>> 0;
    low = product >>> 0;
  }
  return [high, low].map((half) => half.toString(16).padStart(8, '0')).join('');
}
