import type { Command } from 'commander';
import { addList } from './list';
import { addPlay } from './play';
import { addRun } from './run';
import { addSolve } from './solve';

export function addCommands(parent: Command): void {
  for (const add of [addList, addSolve, addRun, addPlay]) add(parent);
}
