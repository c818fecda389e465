import type { Span } from '../../common/text';
import { looksLikeWords, splitComment } from '../map/lines';
import { tileOfCharacter } from '../map/scan';
import type { Tile } from '../map/tiles';

export interface TileRun extends Span {
  readonly tile: Tile;
}

/** The stretches of like tiles on one line of a map. A tile takes in the gap after it, so a spaced map has no holes. */
export function tileRuns(line: string): TileRun[] {
  const [content] = splitComment(line);
  if (looksLikeWords(content)) return [];
  const runs: { start: number; end: number; tile: Tile }[] = [];
  for (const { 0: written, index: start } of content.trimEnd().matchAll(/[^\s,;][\s,;]*/g)) {
    const tile = tileOfCharacter(written[0]);
    if (tile === undefined) continue;
    const last = runs.at(-1);
    if (last?.tile === tile && last.end === start) last.end += written.length;
    else runs.push({ start, end: start + written.length, tile });
  }
  return runs;
}
