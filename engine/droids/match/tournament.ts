import type { Code } from '../program/compile';
import { brainOf } from './brain';
import { fight } from './fight';
import type { Settings } from './settings';

export const DEFAULT_GAMES = 10;

export interface Entry {
  readonly file: string;
  readonly code: Code;
}

/** Every pair plays `games` seeds, counting up from the settings' own, from both sides. */
export interface Tournament {
  readonly entries: readonly Entry[];
  readonly settings: Settings;
  readonly games: number;
}

/** Who won on each seed: `r` for red, `b` for blue, or `d` for a draw. */
export type Series = string;

export interface Standing {
  readonly file: string;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

export interface Ranking {
  /** Best first. */
  readonly standings: readonly Standing[];
  /** By the red side's place in the standings, then the blue side's. */
  readonly series: readonly (readonly Series[])[];
}

/** One entry's matches as red, against each entry. No match depends on another, so these can be shared out. */
export function playAsRed(
  { entries, settings, games }: Tournament,
  red: number,
  onMatch?: (played: number, total: number) => void,
): Series[] {
  const brains = entries.map(({ code }) => brainOf(code));
  let played = 0;
  return brains.map((brain, blue) =>
    Array.from({ length: blue === red ? 0 : games }, (_, game) => {
      const { winner } = fight(brains[red], brain, { ...settings, seed: (settings.seed + game) >>> 0 });
      onMatch?.(++played, (entries.length - 1) * games);
      return winner[0];
    }).join(''),
  );
}

const countOf = (series: Series, letter: string): number => series.split(letter).length - 1;

/** How one side did, from its matches as red and as blue. */
export const recordOf = (asRed: Series, asBlue: Series): Omit<Standing, 'file'> => ({
  wins: countOf(asRed, 'r') + countOf(asBlue, 'b'),
  draws: countOf(asRed + asBlue, 'd'),
  losses: countOf(asRed, 'b') + countOf(asBlue, 'r'),
});

/** `played` holds what `playAsRed` gave for each entry. */
export function rank(entries: readonly Entry[], played: readonly (readonly Series[])[]): Ranking {
  const table = entries.map(({ file }, index) => ({
    file,
    ...recordOf(played[index].join(''), played.map((row) => row[index]).join('')),
  }));
  const order = [...table.keys()].sort((first, second) => {
    const [a, b] = [table[first], table[second]];
    return b.wins - a.wins || b.draws - a.draws || a.file.localeCompare(b.file, 'en', { numeric: true });
  });
  return {
    standings: order.map((index) => table[index]),
    series: order.map((red) => order.map((blue) => played[red][blue])),
  };
}
