import { type Command, Option } from 'commander';
import { FIGHT } from '../../app/droids/jobs';
import { brainOf, describeResult, framesOf, type Settings } from '../../engine/droids';
import { wholeNumber } from '../common/options';
import { Exit, type Report, reporting, stopped } from '../common/report';
import { runJob } from '../common/run-job';
import { BadInput } from '../common/source';
import { paint, STYLES } from '../common/terminal';
import { addSettings, readProgram } from './input';
import { watch } from './watch';

interface Options extends Settings {
  readonly watch?: boolean;
  readonly speed: number;
  readonly json?: boolean;
}

const NO_RESULT = { winner: null, turns: null, red: null, blue: null };

export function addFight(parent: Command): void {
  const command = parent
    .command('fight')
    .description('play one match and say who wins')
    .argument('<red>', "the red team's .droid file")
    .argument('<blue>', "the blue team's .droid file")
    .addOption(new Option('--watch', 'animate the match in the terminal').conflicts('json'))
    .option('--speed <n>', 'turns a second, with --watch', wholeNumber(1, 1000), 1);
  addSettings(command);
  reporting(command, NO_RESULT, playMatch);
}

async function playMatch(redFile: string, blueFile: string, options: Options): Promise<Report> {
  const red = readProgram(redFile);
  const blue = blueFile === redFile ? { ...red, problems: [] } : readProgram(blueFile);
  const problems = [...red.problems, ...blue.problems];
  if (!red.code || !blue.code) throw new BadInput(problems);
  if (options.watch) await watch(framesOf(brainOf(red.code), brainOf(blue.code), options), options, options.speed);
  const end = await runJob(
    FIGHT,
    { red: red.code, blue: blue.code, settings: options },
    { describe: () => 'Playing.' },
  );
  if (end.isCancelled) return stopped({ ...NO_RESULT, problems });
  const result = end.output;
  const lines = [paint(describeResult(result), STYLES.strong)];
  return { status: Exit.yes, json: { ...result, problems }, lines, problems };
}
