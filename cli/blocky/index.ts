import type { Command } from 'commander';
import { addMatch } from './match';
import { addNew } from './new';
import { addRun } from './run';

export function addCommands(parent: Command): void {
  for (const add of [addNew, addRun, addMatch]) add(parent);
}
