import { isError } from '../../../engine/common/problem';
import type { GameMap } from '../../../engine/kodable/map/map';
import { parseMap } from '../../../engine/kodable/map/parse';

/** Jobs take a map as text, which is small to send. Their callers have already checked it. */
export function validMap(text: string): GameMap {
  const { map, problems } = parseMap(text);
  if (!map) throw new Error(problems.find(isError)?.message);
  return map;
}
