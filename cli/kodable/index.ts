import type { Command } from 'commander';
import { addCheck } from './check';
import { addRun } from './run';
import { addSolve } from './solve';

export function addCommands(parent: Command): void {
  for (const add of [addRun, addSolve, addCheck]) add(parent);
}
