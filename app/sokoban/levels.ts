import { onceEach } from '../../engine/common/once-each';
import { type LevelEntry, levelKey } from '../../engine/sokoban';
import type { LevelRequest } from './messages';

export const keyOf = onceEach(levelKey);

export function indexOf(levels: readonly LevelEntry[], request: LevelRequest): number {
  if ('number' in request) return request.number - 1;
  const index = levels.findLastIndex(({ span }) => span.start <= request.offset);
  return Math.max(0, index);
}

/** Keeps to a level while others are added or taken away above it. */
export function followed(index: number, before: readonly LevelEntry[], now: readonly LevelEntry[]): number {
  const shifted = index + now.length - before.length;
  const keyAt = (levels: readonly LevelEntry[], at: number): string | undefined => {
    const level = levels[at]?.level;
    return level ? keyOf(level) : undefined;
  };
  const key = keyAt(before, index);
  return key !== undefined && keyAt(now, index) !== key && keyAt(now, shifted) === key ? shifted : index;
}
