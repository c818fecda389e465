import type { Command } from 'commander';
import { addCompile } from './compile';
import { addFight } from './fight';
import { addTournament } from './tournament';

export function addCommands(parent: Command): void {
  for (const add of [addCompile, addFight, addTournament]) add(parent);
}
