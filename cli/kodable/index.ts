import type { Command } from 'commander';
import { addRun } from './run';

export function addCommands(parent: Command): void {
  for (const add of [addRun]) add(parent);
}
