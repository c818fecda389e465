import type { Command } from 'commander';
import type { Code, Settings } from '../../engine/droids';
import { compile, DEFAULT_SETTINGS, parseProgram, RANGES, settingsProblem } from '../../engine/droids';
import { wholeNumber } from '../common/options';
import { BadInput, locate, type LocatedProblem, readSource } from '../common/source';

export interface ProgramFile {
  /** Null if there is an error. */
  readonly code: Code | null;
  readonly problems: readonly LocatedProblem[];
}

/** A file that can't be read is one more kind of broken program, so that all of a command's files get reported. */
export function readProgram(file: string): ProgramFile {
  try {
    const source = readSource(file);
    const program = parseProgram(source.text);
    return { code: program.isValid ? compile(program).code : null, problems: locate(source, program.problems) };
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return { code: null, problems: error.problems };
  }
}

const DESCRIPTIONS: Readonly<Record<keyof Settings, string>> = {
  size: "the side of the arena's floor, in tiles",
  count: 'the droids in each team',
  turns: 'the turn after which the larger team wins',
  seed: 'decides where droids start and the order in which they act',
};

export function addSettings(command: Command): void {
  for (const name of Object.keys(DESCRIPTIONS) as (keyof Settings)[]) {
    command.option(`--${name} <n>`, DESCRIPTIONS[name], wholeNumber(...RANGES[name]), DEFAULT_SETTINGS[name]);
  }
  command.hook('preAction', () => {
    const problem = settingsProblem(command.opts<Settings>());
    if (problem) command.error(`error: ${problem}`);
  });
}
