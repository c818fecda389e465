import type { Command } from 'commander';
import { addRun } from './run';

export function addCommands(parent: Command): void {
  addRun(parent);
}
