import type { Command } from 'commander';

export interface GameCommands {
  /** The word after `kodable`. */
  readonly name: string;
  readonly summary: string;
  readonly load: () => Promise<{ addCommands: (parent: Command) => void }>;
}

/** The games beside Kodable. One is loaded only when its name is on the command line. */
export const GAMES: readonly GameCommands[] = [
  { name: 'sokoban', summary: 'Sokoban: list, solve, run and play levels', load: () => import('./sokoban') },
  { name: 'droids', summary: 'DroidCo: compile programs, and play matches', load: () => import('./droids') },
  { name: 'cave', summary: 'Caves: run a cave with a list of keys', load: () => import('./caves') },
  { name: 'blocky', summary: 'Blocky: new games, replays and matches', load: () => import('./blocky') },
];
