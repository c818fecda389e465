import type { Command } from 'commander';

export interface GameCommands {
  /** The word after `kodable`. */
  readonly name: string;
  readonly summary: string;
  readonly load: () => Promise<{ addCommands: (parent: Command) => void }>;
}

/** The games beside Kodable. One is loaded only when its name is on the command line. */
export const GAMES: readonly GameCommands[] = [
  {
    name: 'droids',
    summary: 'DroidCo: compile programs, and play matches and tournaments',
    load: () => import('./droids'),
  },
  { name: 'cave', summary: 'dig for diamonds: run a cave with a list of keys', load: () => import('./caves') },
  { name: 'blocky', summary: 'the quad-tree game: new games, replays and matches', load: () => import('./blocky') },
  {
    name: 'sokoban',
    summary: 'push boxes onto storage: list, solve, run and play levels',
    load: () => import('./sokoban'),
  },
];
