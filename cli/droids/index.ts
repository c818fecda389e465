import type { Command } from 'commander';
import { listing } from '../../engine/droids';
import { Exit, type Report, reporting } from '../common/report';
import { BadInput } from '../common/source';
import { addFight } from './fight';
import { readProgram } from './input';
import { addTournament } from './tournament';

export function addCommands(parent: Command): void {
  for (const add of [addCompile, addFight, addTournament]) add(parent);
}

function addCompile(parent: Command): void {
  const command = parent
    .command('compile')
    .description('check a program and show the code that it compiles to')
    .argument('<file>', 'a .droid file');
  reporting(command, { code: null }, (file: string): Report => {
    const { code, problems } = readProgram(file);
    if (!code) throw new BadInput(problems);
    return { status: Exit.yes, json: { code, problems }, lines: listing(code), problems };
  });
}
