import { type MapLayout, UNKNOWN_TILE } from './layout';
import { Tile } from './tiles';

/** Characters that people write for a tile in other games, or that a word processor swaps in. */
const LOOK_ALIKES: readonly [RegExp, Tile][] = [
  [/[._\u2010\u2011\u2012\u2212]/, Tile.Path],
  [/[#\u2217\u2022]/, Tile.Grass],
  [/[s$⭐🌟★☆✨✩✪✭✮✯💫]/iu, Tile.Bonus],
];

const STAND_INS: readonly [RegExp, Tile][] = [
  [/[s⚽]/iu, Tile.Start],
  [/[fgx🏁🎯🚩]/iu, Tile.Target],
];

export const lookAlikeOf = (character: string): Tile | undefined =>
  LOOK_ALIKES.find(([pattern]) => pattern.test(character))?.[1];

/** By offset, the unknown characters that seem to be meant as the start or the target that the map lacks. */
export function standInsOf(text: string, { tiles, offsets }: MapLayout): Map<number, Tile> {
  const standIns = new Map<number, Tile>();
  for (const [pattern, tile] of STAND_INS) {
    if (tiles.includes(tile)) continue;
    const found: number[] = [];
    for (let at = tiles.indexOf(UNKNOWN_TILE); at >= 0 && found.length < 2; at = tiles.indexOf(UNKNOWN_TILE, at + 1)) {
      if (pattern.test(String.fromCodePoint(text.codePointAt(offsets[at]) ?? 0))) found.push(offsets[at]);
    }
    if (found.length === 1) standIns.set(found[0], tile);
  }
  return standIns;
}
