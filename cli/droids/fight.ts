import { type Command, Option } from 'commander';
import { brainOf, describeResult, fight, framesOf, type Settings } from '../../engine/droids';
import { wholeNumber } from '../common/options';
import { Exit, type Report, reporting } from '../common/report';
import { BadInput } from '../common/source';
import { paint, STYLES } from '../common/terminal';
import { addSettings, readProgram } from './input';
import { watch } from './watch';

interface Options extends Settings {
  readonly watch?: boolean;
  readonly speed: number;
  readonly json?: boolean;
}

export function addFight(parent: Command): void {
  const command = parent
    .command('fight')
    .description('play one match and say who wins')
    .argument('<red>', "the red team's .droid file")
    .argument('<blue>', "the blue team's .droid file")
    .addOption(new Option('--watch', 'animate the match in the terminal').conflicts('json'))
    .option('--speed <n>', 'turns a second, with --watch', wholeNumber(1, 1000), 1);
  addSettings(command);
  reporting(command, { winner: null, turns: null, red: null, blue: null }, playMatch);
}

async function playMatch(redFile: string, blueFile: string, options: Options): Promise<Report> {
  const red = readProgram(redFile);
  const blue = blueFile === redFile ? { ...red, problems: [] } : readProgram(blueFile);
  const problems = [...red.problems, ...blue.problems];
  if (!red.code || !blue.code) throw new BadInput(problems);
  const brains = [brainOf(red.code), brainOf(blue.code)] as const;
  if (options.watch) await watch(framesOf(...brains, options), options, options.speed);
  const result = fight(...brains, options);
  const lines = [paint(describeResult(result), STYLES.strong)];
  return { status: Exit.yes, json: { ...result, problems }, lines, problems };
}
