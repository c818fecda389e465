import type { Code } from '../program/compile';
import { brainOf } from './brain';
import { fight } from './fight';
import type { Settings } from './settings';

export const DEFAULT_GAMES = 10;

export interface Entry {
  readonly file: string;
  readonly code: Code;
}

export interface Standing {
  readonly file: string;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

/** Every pair plays `games` seeds, counting up from the settings' own, from both sides. Best first. */
export function tournament(
  entries: readonly Entry[],
  settings: Settings,
  games: number,
  onMatch?: (played: number, total: number) => void,
): Standing[] {
  const brains = entries.map(({ code }) => brainOf(code));
  const table = entries.map(({ file }) => ({ file, wins: 0, draws: 0, losses: 0 }));
  const total = entries.length * (entries.length - 1) * games;
  let played = 0;
  for (const [redIndex, red] of table.entries()) {
    for (const [blueIndex, blue] of table.entries()) {
      if (red === blue) continue;
      for (let game = 0; game < games; game++) {
        const { winner } = fight(brains[redIndex], brains[blueIndex], {
          ...settings,
          seed: (settings.seed + game) >>> 0,
        });
        red[winner === 'draw' ? 'draws' : winner === 'red' ? 'wins' : 'losses']++;
        blue[winner === 'draw' ? 'draws' : winner === 'blue' ? 'wins' : 'losses']++;
        onMatch?.(++played, total);
      }
    }
  }
  return table.sort(
    (a, b) => b.wins - a.wins || b.draws - a.draws || a.file.localeCompare(b.file, 'en', { numeric: true }),
  );
}
