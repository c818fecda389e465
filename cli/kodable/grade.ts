import { type Command, Option } from 'commander';
import { setImmediate } from 'node:timers/promises';
import type { FileReader } from '../../app/common/host';
import { markFolder, UnusableFolder } from '../../app/kodable/marking/mark-folder';
import { gridCsv, listCsv } from '../../app/kodable/marking/marks-csv';
import type { MapChoice } from '../../app/kodable/marking/submissions';
import { printable } from '../../engine/common/words';
import { classGridOf, type Mark, type Marking, notesOf, PARS_MISSING, summaryOf, wordsFor } from '../../engine/kodable';
import { disk, listOnDisk } from '../../server/node/disk';
import { uriOfPath } from '../common/files';
import { csvOption, timeLimitOption } from '../common/options';
import { Exit, type Report, reporting } from '../common/report';
import { runSlowly } from '../common/run-job';
import { badFile } from '../common/source';
import { printError } from '../common/terminal';
import { type PageOptions, writePages } from './grade-pages';
import { gridLines, listLines } from './grade-tables';
import { readMap } from './level';

interface GradeOptions extends PageOptions {
  readonly map?: string;
  readonly maps?: string;
  readonly csv?: boolean;
  readonly json?: boolean;
  readonly list?: boolean;
  readonly timeLimit: number;
}

export function addGrade(parent: Command): void {
  const command = parent
    .command('grade')
    .description('run every program under a folder, and print the marks')
    .argument('<folder>', 'a folder of .kdbl files, or of a folder for each pupil')
    .addOption(new Option('--map <map>', 'run every program on this map').conflicts('maps'))
    .option('--maps <folder>', 'run each program on the map of its name in this folder, whatever it loads')
    .option('--list', 'print a row for each program, even where there could be one for each pupil')
    .option('--report <file>', "write a web page of the class's marks and common mistakes")
    .option('--feedback <folder>', 'write a web page for each pupil, with their runs and a first hint')
    .addOption(csvOption())
    .addOption(timeLimitOption());
  reporting(command, {}, grade);
}

async function grade(folder: string, options: GradeOptions): Promise<Report> {
  const marking = await markWithProgress(folder, options);
  if (!marking) return { status: Exit.noAnswer, json: [], lines: [], notes: ['Stopped before the programs had run.'] };

  const { marks, isComplete } = marking;
  // The JSON lists only programs, so a script's user would never hear of these files.
  if (options.json) printError(...marking.passedOver.map(printable));
  const grid = options.list ? null : classGridOf(marking);
  const notes = [
    ...notesOf(marking, grid),
    ...(isComplete ? [] : [PARS_MISSING]),
    ...(await writePages(folder, marking, options)),
  ];
  const lines = options.csv
    ? [(grid ? gridCsv(grid) : listCsv(marks)).replace(/\n$/, '')]
    : [...(grid ? gridLines(grid) : listLines(marks)), '', summaryOf(marks)];
  return { status: Exit.yes, json: marks.map(markJson), lines, notes };
}

function markJson(mark: Mark): object {
  const { file, pupil, outcome, bonuses, totalBonuses, boxes, par, lesson, message } = mark;
  const parFields = { par: par?.boxes ?? null, optimal: par?.optimal ?? null };
  const mistake = mark.mistake && { code: mark.mistake.code, message: wordsFor(mark.mistake.code).name };
  return { file, outcome, bonuses, boxes, ...parFields, totalBonuses, pupil, lesson, message, mistake };
}

/** The pause lets Ctrl+C and the progress line through. */
const read: FileReader['read'] = (uri) => setImmediate().then(() => disk.read(uri));

function mapChoiceOf({ map, maps }: GradeOptions): MapChoice {
  if (map !== undefined) return { kind: 'one', file: uriOfPath(readMap(map).file) };
  return maps === undefined ? { kind: 'own' } : { kind: 'by-name', folder: uriOfPath(maps) };
}

/** Null if Ctrl+C came before there were any marks. */
async function markWithProgress(folder: string, options: GradeOptions): Promise<Marking | null> {
  const request = { folder: uriOfPath(folder), maps: mapChoiceOf(options), seconds: options.timeLimit };
  try {
    return await runSlowly('Looking for programs.', ({ signal, report }, jobs) => {
      report('Looking for programs.', 0);
      return markFolder(request, { list: listOnDisk, read, jobs, signal, onProgress: report });
    });
  } catch (error) {
    if (!(error instanceof UnusableFolder)) throw error;
    throw badFile(error.holds === 'maps' ? (options.maps ?? folder) : folder, error.code, error.message);
  }
}
