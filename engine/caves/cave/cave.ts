import type { Size } from '../../common/grid';
import { DEFAULT_SETTINGS, SETTING_NAMES, type Settings } from './settings';
import { symbolOf } from './tiles';

export const MAX_SIDE = 500;

export interface Board extends Size {
  /** By cell. */
  readonly tiles: Uint8Array;
  /** By cell: a butterfly's or firefly's index in `DIRECTIONS`, and 0 for other tiles. */
  readonly facings: Uint8Array;
}

/** A level before its first tick. */
export interface Cave extends Board {
  readonly settings: Settings;
}

export function printRows({ width, height, tiles, facings }: Board): string[] {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => symbolOf(tiles[y * width + x], facings[y * width + x])).join(' '),
  );
}

/** The lines of a file that reads as this cave. */
export function printCave(cave: Cave): string[] {
  const changed = SETTING_NAMES.filter((name) => cave.settings[name] !== DEFAULT_SETTINGS[name]);
  return [
    `${cave.width} ${cave.height}`,
    ...printRows(cave),
    ...changed.map((name) => `${name}: ${cave.settings[name]}`),
  ];
}
