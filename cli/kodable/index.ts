import type { Command } from 'commander';
import { addCheck } from './check';
import { addFormat } from './format';
import { addGenerate } from './generate';
import { addGrade } from './grade';
import { addHint } from './hint';
import { addRender } from './render';
import { addRun } from './run';
import { addSolve } from './solve';
import { addPlay } from './text-game';

export function addCommands(parent: Command): void {
  addRun(parent);
  addSolve(parent);
  addCheck(parent);
  addHint(parent);
  addPlay(parent);
  addGenerate(parent);
  addGrade(parent);
  addFormat(parent);
  addRender(parent);
}
