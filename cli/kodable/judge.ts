import type { Command } from 'commander';
import { basename, join } from 'node:path';
import { walkFolder } from '../../app/common/folder-walk';
import { judgeJob } from '../../app/kodable/jobs';
import { DEFAULT_TIME_LIMIT_SECONDS } from '../../engine/common/budget';
import { decodeText } from '../../engine/common/encoding';
import { MAX_FILE_BYTES } from '../../engine/common/limits';
import { t } from '../../engine/common/translation';
import { printable, visible } from '../../engine/common/words';
import type { Attempt, CommandEnding, Ruling, TestResult } from '../../engine/kodable';
import { looksLikeMap, meets, parLabel, parseMap, VERDICT_REACHES } from '../../engine/kodable';
import { listOnDisk } from '../../server/node/disk';
import { uriOfPath } from '../common/files';
import { timeLimitOption } from '../common/options';
import { Exit, type Report, reporting } from '../common/report';
import { type CommandRun, runCommand } from '../common/run-command';
import { runSlowly } from '../common/run-job';
import { badFile, readSource } from '../common/source';
import { tableLines } from '../common/table';
import { printError } from '../common/terminal';
import { type MapFile, readMap, validMap } from './level';
import { addTestOptions, checkTestFiles, type TestOptions, writeTestFiles } from './test-files';

interface JudgeOptions extends TestOptions {
  readonly input?: string;
  readonly timeLimit: number;
}

/** `name` is the path from the folder of maps. */
type NamedMap = MapFile & { readonly name: string };
type Judged = Ruling & { readonly map: string; readonly seconds: number };

const MAP_MARK = '{map}';

export function addJudge(parent: Command): void {
  const command = parent
    .command('judge')
    .description(t("run a student's solver on each map, and hold its answers against par"))
    .usage('<maps> [options] -- <command...>')
    .argument('<maps>', t('a folder of .map or .txt files, or one map'))
    .argument('<command...>', t('the solver and its arguments, in which {map} stands for the path of the map'))
    .option('--input <text>', t('what to type into it, with {map} for the path and \\n for a line end'))
    .addOption(timeLimitOption(t('end the solver after this long on one map')));
  reporting(addTestOptions(command), {}, judgeSolver);
}

async function judgeSolver(folder: string, command: string[], options: JudgeOptions): Promise<Report> {
  checkTestFiles(options);
  const maps = await readMaps(folder);
  if (![...command, options.input].some((text) => text?.includes(MAP_MARK)))
    printError(t('The solver is not told which map to solve. Put {map} in its command, or in --input.'));

  const judged: Judged[] = [];
  const seconds = Math.max(options.timeLimit, DEFAULT_TIME_LIMIT_SECONDS);
  await runSlowly(t('Judging.'), async ({ signal, report }, jobs) => {
    for (const [index, { name, file, text }] of maps.entries()) {
      const place = { name: visible(name), number: index + 1, total: maps.length };
      report(t('Map {number} of {total}: the solver has {name}.', place), index / maps.length);
      const run = await runSolver(command, file, options, signal);
      // Only now, so that our search takes no time from theirs.
      report(t('Map {number} of {total}: finding par for {name}.', place), (index + 0.5) / maps.length);
      const input = { mapText: text, seconds, attempt: attemptOf(run, file, options) };
      const ruling = await jobs.run(judgeJob, input, { signal });
      judged.push({ ...ruling, map: name, seconds: Number(run.seconds.toFixed(3)) });
    }
  });

  const json = judged.map(({ map, verdict, boxes, par, moves, seconds, message, program }) => {
    return {
      map,
      verdict,
      boxes,
      par: par?.boxes ?? null,
      moves,
      seconds,
      message,
      optimal: par?.optimal ?? null,
      atLeast: par?.atLeast ?? null,
      program,
    };
  });
  if (judged.length < maps.length)
    return { status: Exit.noAnswer, json, lines: judged.length > 0 ? linesOf(judged) : [], notes: [t('Stopped.')] };
  const tests = judged.map((one) => testOf(one, options));
  writeTestFiles(options, tests);
  const passed = tests.filter((test) => meets(test, options.require)).length;
  const atPar = judged.filter(({ verdict }) => verdict === 'at-par').length;
  const summary = t('Passed {passed} of {total, plural, one {# map} other {# maps}}, {atPar} at par.', {
    passed,
    total: tests.length,
    atPar,
  });
  return { status: passed === tests.length ? Exit.yes : Exit.no, json, lines: [...linesOf(judged), '', summary] };
}

async function readMaps(folder: string): Promise<NamedMap[]> {
  const { files, unreadable } = await walkFolder(listOnDisk, uriOfPath(folder), '');
  if (unreadable.includes('')) return [{ ...readMap(folder), name: basename(folder) }];
  if (unreadable.length > 0)
    throw badFile(join(folder, unreadable[0]), 'unreadable-folder', t("This folder of maps can't be read."));
  const maps = files.flatMap((name) => {
    if (!/\.(map|txt)$/i.test(name)) return [];
    const source = readSource(join(folder, name));
    if (/\.map$/i.test(name) || parseMap(source.text).map || looksLikeMap(source.text))
      return [{ ...validMap(source), name }];
    printError(t('{name} is not a map, so it is left out.', { name: visible(name) }));
    return [];
  });
  if (maps.length > 0) return maps;
  throw badFile(folder, 'no-maps', t('There are no maps here. Name a folder that holds .map or .txt files.'));
}

async function runSolver(
  command: readonly string[],
  map: string,
  { input = '', timeLimit }: JudgeOptions,
  signal: AbortSignal,
): Promise<CommandRun> {
  const filled = (text: string): string => text.split(MAP_MARK).join(map);
  // The line ends come first, since a Windows path may hold \n.
  const typed = filled(input.replaceAll('\\n', '\n').replace(/[^\n]$/, '$&\n'));
  try {
    return await runCommand(command.map(filled), typed, { seconds: timeLimit, outputBytes: MAX_FILE_BYTES, signal });
  } catch (error) {
    const message =
      (error as NodeJS.ErrnoException).code !== 'ENOENT'
        ? t("This command can't be started. If it is a script, put what runs it first, as in python3 solver.py.")
        : /\s/.test(command[0])
          ? t('There is no such command. Leave out the quotes around it: no shell splits it into words.')
          : t('There is no such command. Check its name. A program in this folder is written like ./solver.');
    throw badFile(command[0], 'command-not-started', message);
  }
}

function attemptOf(run: CommandRun, map: string, { timeLimit }: JudgeOptions): Attempt {
  const ending: CommandEnding =
    run.passed === 'seconds'
      ? { kind: 'out-of-time', seconds: timeLimit }
      : run.passed === 'outputBytes'
        ? { kind: 'endless-output', megabytes: MAX_FILE_BYTES / 2 ** 20 }
        : run.signal
          ? { kind: 'signalled', signal: run.signal }
          : { kind: 'exited', status: run.status ?? 0 };
  // An echo of a name such as unsolvable.map is no answer. A bare name, such as 2 or Up, may be a part of one.
  const names = [map, basename(map)].filter((name) => /[./\\]/.test(name));
  const textOf = (bytes: Buffer): string =>
    names.reduce((text, name) => text.replaceAll(name, '…'), decodeText(bytes).text);
  return { output: textOf(run.output), errors: textOf(run.errors), ending };
}

const outputLines = ({ message, program }: Judged): string[] =>
  program === null ? [message] : [message, t('Its answer was read as: {program}', { program })];

function testOf(judged: Judged, options: JudgeOptions): TestResult {
  const reached = VERDICT_REACHES[judged.verdict] ?? null;
  const score = meets({ reached }, options.require) ? 1 : 0;
  const output = outputLines(judged).join('\n');
  return { pupil: null, name: judged.map, reached, score, maxScore: 1, output, seconds: judged.seconds };
}

function linesOf(judged: readonly Judged[]): string[] {
  const rows = judged.map(({ map, verdict, boxes, par, moves, seconds }) => {
    return [map, verdict, boxes, parLabel({ par }), moves, seconds.toFixed(2)];
  });
  const remarks = judged
    .filter(({ verdict, par }) => !VERDICT_REACHES[verdict] || (verdict === 'won' && !par?.optimal))
    .flatMap((one) => ['', visible(one.map), ...outputLines(one).map((line) => `  ${printable(line)}`)]);
  return [
    ...tableLines([[t('Map'), t('Verdict'), t('Boxes'), t('Par'), t('Moves'), t('Seconds')], ...rows]),
    ...remarks,
  ];
}
