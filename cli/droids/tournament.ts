import type { Command } from 'commander';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { walkFolder } from '../../app/common/folder-walk';
import { playTournament } from '../../app/droids/tournament';
import { toCsv } from '../../app/common/csv';
import { isError } from '../../engine/common/problem';
import { visible } from '../../engine/common/words';
import { DEFAULT_GAMES, type Settings } from '../../engine/droids';
import { listOnDisk } from '../../server/node/disk';
import { uriOfPath } from '../common/files';
import { csvOption, wholeNumber } from '../common/options';
import { Exit, type Report, reporting, stopped } from '../common/report';
import { runCounted } from '../common/run-job';
import { badFile, BadInput } from '../common/source';
import { tableLines } from '../common/table';
import { addSettings, readProgram } from './input';
import { checkReportFile, writeReport } from './tournament-report';

interface Options extends Settings {
  readonly games: number;
  readonly csv?: boolean;
  readonly report?: string;
}

const MAX_GAMES = 10_000;

export function addTournament(parent: Command): void {
  const command = parent
    .command('tournament')
    .description('play every program in a folder against every other, and rank them')
    .argument('<folder>', 'a folder of .droid files')
    .option('--games <n>', 'the seeds that each pair plays, from both sides', wholeNumber(1, MAX_GAMES), DEFAULT_GAMES)
    .option('--report <file>', 'also write a page with the ranking, each pair, and how to replay any match')
    .addOption(csvOption());
  addSettings(command);
  reporting(command, {}, holdTournament);
}

async function holdTournament(folder: string, options: Options): Promise<Report> {
  if (options.report !== undefined) checkReportFile(options.report);
  const { files, unreadable } = await walkFolder(listOnDisk, uriOfPath(folder), '.droid');
  if (unreadable.includes('')) {
    throw badFile(
      folder,
      'unreadable-folder',
      "This isn't a folder that can be read. Name one that holds .droid files.",
    );
  }
  const programs = new Map(files.map((file) => [file, readProgram(join(folder, file))]));
  const entries = [...programs].flatMap(([file, { code }]) => (code ? [{ file, code }] : []));
  const broken = [...programs].flatMap(([file, { code }]) => (code ? [] : [file]));
  const errors = [...programs.values()].flatMap(({ problems }) => problems.filter(isError));
  if (entries.length < 2) {
    const message = `A tournament needs at least 2 working .droid files, and this folder has ${entries.length}.`;
    throw new BadInput([...errors, ...badFile(folder, 'too-few-programs', message).problems]);
  }

  const tournament = { entries, settings: options, games: options.games };
  const workers = availableParallelism();
  const ranking = await runCounted(
    (jobs, how) => playTournament(tournament, jobs, workers, how),
    ['match', 'matches'],
    workers,
  );
  if (!ranking) return stopped({ problems: errors });
  if (options.report !== undefined) writeReport(options.report, folder, tournament, ranking, broken);

  const results = [...ranking.standings, ...broken.map((file) => ({ file, wins: null, draws: null, losses: null }))];
  const rows = [
    ['file', 'wins', 'draws', 'losses'],
    ...results.map((row) => [row.file, row.wins, row.draws, row.losses]),
  ];
  return {
    status: Exit.yes,
    json: results.map((row) => ({ ...row, problems: programs.get(row.file)?.problems })),
    lines: options.csv ? [toCsv(rows).trimEnd()] : tableLines(rows),
    problems: errors,
    notes: [
      ...broken.map((file) => `${visible(file)} did not play, because it has an error.`),
      ...unreadable.map((path) => `The folder ${visible(path)} can't be read, so its programs did not play.`),
    ],
  };
}
