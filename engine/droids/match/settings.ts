import { MAX_SEED } from '../../common/random';
import { counted, formatNumber } from '../../common/words';

export interface Settings {
  /** The side of the square floor, in tiles. */
  readonly size: number;
  /** Droids in each team. */
  readonly count: number;
  readonly turns: number;
  readonly seed: number;
}

export const DEFAULT_SETTINGS: Settings = { size: 10, count: 10, turns: 350, seed: 1 };

export const RANGES: Readonly<Record<keyof Settings, readonly [least: number, most: number]>> = {
  size: [2, 100],
  count: [1, 5000],
  turns: [1, 100_000],
  seed: [0, MAX_SEED],
};

/** Why a match can't be played with these settings, or null if it can. */
export function settingsProblem(settings: Settings): string | null {
  for (const [name, [least, most]] of Object.entries(RANGES)) {
    const value = settings[name as keyof Settings];
    if (Number.isInteger(value) && value >= least && value <= most) continue;
    return `The ${name} must be a whole number from ${formatNumber(least)} to ${formatNumber(most)}.`;
  }
  const { size, count } = settings;
  const room = Math.floor((size * size) / 2);
  if (count <= room) return null;
  const fact = `A ${size} × ${size} arena has room for ${counted(room, 'droid')} a team, not ${formatNumber(count)}.`;
  return `${fact} Use a smaller count or a bigger size.`;
}
