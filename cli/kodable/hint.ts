import type { Command } from 'commander';
import { type HintInput, hintJob } from '../../app/kodable/jobs';
import { t } from '../../engine/common/translation';
import { namesAMap, type TextHint } from '../../engine/kodable';
import { timeLimitOption } from '../common/options';
import { Exit, type Report, reporting } from '../common/report';
import { runJob } from '../common/run-job';
import { BadInput, locate } from '../common/source';
import { readMapFor, readProgram } from './level';

const STATUSES: Readonly<Record<TextHint['kind'], Exit>> = {
  step: Exit.yes,
  won: Exit.yes,
  unsolvable: Exit.no,
  'no-answer': Exit.noAnswer,
};

export function addHint(parent: Command): void {
  const command = parent
    .command('hint')
    .description(t('say what to change next in a program; the file stays as it is'))
    .argument('<program>', t('a .kdbl file'))
    .option('--map <map>', t("the map to win, in place of the program's own"))
    .addOption(timeLimitOption());
  reporting(command, { message: null, program: null }, hintProgram);
}

async function hintProgram(file: string, options: { map?: string; timeLimit: number }): Promise<Report> {
  const start = performance.now();
  const programFile = readProgram(file);
  const programProblems = locate(programFile, programFile.program.problems);
  if (!namesAMap(programFile.program)) throw new BadInput(programProblems);
  const mapFile = await readMapFor(programFile, options.map);
  // Reading huge files counts towards the limit, but never takes all of it.
  const seconds = Math.max(options.timeLimit / 2, options.timeLimit - (performance.now() - start) / 1000);
  const input = { mapText: mapFile.text, programText: programFile.text, seconds };
  const { kind, message, text } = await hintInWorker(input);
  const problems = [...programProblems, ...mapFile.problems];
  return { status: STATUSES[kind], json: { message, program: text, problems }, lines: [message], problems };
}

export async function hintInWorker(input: HintInput, signal?: AbortSignal): Promise<TextHint> {
  const end = await runJob(hintJob, input, {
    describe: () => t('Looking for a hint.'),
    seconds: input.seconds,
    signal,
  });
  if (!end.isCancelled) return end.output;
  const message = t('Stopped before a hint was found.');
  return { kind: 'no-answer', message, text: input.programText, place: null, answer: null };
}
