import type { Command } from 'commander';
import { addCheck } from './check';
import { addRender } from './render';
import { addRun } from './run';
import { addSolve } from './solve';

export function addCommands(parent: Command): void {
  addRun(parent);
  addSolve(parent);
  addCheck(parent);
  addRender(parent);
}
