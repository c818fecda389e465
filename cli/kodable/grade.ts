import { type Command, Option } from 'commander';
import { existsSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { markFolder, type MarkingHost } from '../../app/kodable/marking/mark-folder';
import { gridCsv, listCsv } from '../../app/kodable/marking/marks-csv';
import type { MapChoice } from '../../app/kodable/marking/submissions';
import { UnusableFolder } from '../../app/kodable/marking/teachers-maps';
import { t } from '../../engine/common/translation';
import { printable } from '../../engine/common/words';
import {
  classGridOf,
  type Marking,
  meets,
  notesOf,
  parsMissing,
  pupilRowsOf,
  type Roster,
  summaryOf,
  testsOf,
  wordsFor,
} from '../../engine/kodable';
import { listOnDisk } from '../../server/node/disk';
import { readBytes, readInput, uriOfInput, uriOfPath } from '../common/files';
import { csvOption, timeLimitOption } from '../common/options';
import { Exit, type Report, reporting } from '../common/report';
import { runSlowly } from '../common/run-job';
import { badFile } from '../common/source';
import { printError } from '../common/terminal';
import { expandWildcards } from '../common/wildcards';
import { csvWriter, gradebookWriter } from './grade-files';
import { checkPages, type PageOptions, writePages } from './grade-pages';
import { gridLines, listLines } from './grade-tables';
import { readMap } from './level';
import { readRosterFile } from './roster';
import { addTestOptions, checkTestFiles, type TestOptions, writeTestFiles } from './test-files';

interface GradeOptions extends PageOptions, TestOptions {
  readonly map?: string;
  readonly maps?: string;
  readonly roster?: string;
  readonly pupil?: string;
  readonly gradebook?: string;
  readonly column?: string;
  readonly csv?: boolean;
  readonly output?: string;
  readonly json?: boolean;
  readonly list?: boolean;
  readonly timeLimit: number;
}

/** Each option, and the one that it makes no sense without. */
const NEEDS = { roster: 'maps', gradebook: 'roster', column: 'gradebook' } as const;

export function addGrade(parent: Command): void {
  const command = parent
    .command('grade')
    .description(t('run every program in folders and zips, and print the marks'))
    .argument('<paths...>', t("folders and zips of work, such as a learning platform's download"))
    .addOption(new Option('--map <map>', t('run every program on this map')).conflicts('maps'))
    .option('--maps <folder>', t('run each program on its lesson in this folder'))
    .option('--roster <file>', t('the class: a list of names, a CSV file, or a Canvas or Moodle export'))
    .option('--gradebook <file>', t('write the roster again with the points filled in, ready to import'))
    .option('--column <name>', t("the gradebook's column for the points"))
    .option('--pupil <name>', t("take all the work to be this one pupil's"))
    .option('--list', t('print a row for each program, even where there could be one for each pupil'))
    .option('--report <file>', t("write a web page of the class's marks and common mistakes"))
    .option('--feedback <folder>', t('write a web page for each pupil, with their runs and a first hint'))
    .addOption(csvOption())
    .option('-o, --output <file>', t('write the CSV to a file that Excel opens'))
    .addOption(timeLimitOption())
    .hook('preAction', () => {
      const given = command.opts();
      for (const [option, other] of Object.entries(NEEDS))
        if (given[option] !== undefined && given[other] === undefined)
          command.error(t('error: --{option} needs --{other} too.', { option, other }));
    });
  reporting(addTestOptions(command), {}, grade);
}

async function grade(names: string[], options: GradeOptions): Promise<Report> {
  const { output, gradebook, report, feedback, junit, gradescope, require } = options;
  const paths = names.flatMap(expandWildcards);
  checkTestFiles(options, options.roster, output, gradebook, report);
  await checkPages(options);
  const roster = options.roster === undefined ? undefined : readRosterFile(options.roster);
  const writeCsv = output === undefined ? null : csvWriter(output);
  const writeGradebook =
    roster && gradebook !== undefined
      ? gradebookWriter(gradebook, roster, { rosterFile: options.roster ?? '', name: options.column })
      : null;

  const marking = await markWithProgress(paths, roster, options);
  if (!marking)
    return { status: Exit.noAnswer, json: [], lines: [], notes: [t('Stopped before the programs had run.')] };

  const { marks, isComplete } = marking;
  const grid = options.list ? null : classGridOf(marking);
  const csv = (): string => (grid ? gridCsv(grid) : listCsv(marks));
  const notes = [...notesOf(marking, options.json ? null : grid), ...(isComplete ? [] : [parsMissing()])];
  const tests = (junit ?? gradescope ?? require) === undefined ? [] : testsOf(marking);
  // Without every par, points could be too low, and a script or a pupil would take them as final.
  const arePointsLow = marking.rules.points.atPar > marking.rules.points.won;
  const isCutShort =
    !isComplete &&
    (arePointsLow || (output ?? gradebook ?? report ?? feedback ?? junit ?? gradescope ?? require) !== undefined);
  if (isCutShort) notes.push(t('Points could be too low, so no file was written.'));
  else {
    writeCsv?.(csv());
    writeTestFiles(options, tests);
    notes.push(...(writeGradebook?.(marking) ?? []), ...(await writePages(paths[0], marking, options)));
  }

  const isMet = require === undefined || (tests.length > 0 && tests.every((test) => meets(test, require)));
  const status = isCutShort ? Exit.noAnswer : isMet ? Exit.yes : Exit.no;
  if (options.json) {
    // The JSON lists only programs, so a script's user would never hear of the rest.
    printError(...notes.map(printable));
    return { status, json: marksJson(marking), lines: [] };
  }
  const lines =
    options.csv && !writeCsv
      ? [csv().replace(/\n$/, '')]
      : [...(grid ? gridLines(grid) : listLines(marks)), '', summaryOf(marks)];
  return { status, json: null, lines, notes };
}

function marksJson(marking: Marking): object[] {
  const pupils = new Map(marking.pupils.map((pupil) => [pupil.key, pupil]));
  const best = new Set(marking.lessons.length > 0 ? pupilRowsOf(marking).flatMap(({ cells }) => cells) : marking.marks);
  return marking.marks.map((mark) => {
    const { file, pupil, outcome, bonuses, totalBonuses, boxes, par, lesson, message, points, winsOnVariants } = mark;
    const { name = null, id = null, variant = 1 } = (pupil === null ? null : pupils.get(pupil)) ?? {};
    return {
      ...{ file, outcome, bonuses, boxes, par: par?.boxes ?? null, optimal: par?.optimal ?? null },
      ...{ atLeast: par?.atLeast ?? null, totalBonuses },
      ...{ pupil, lesson, message, name, id, late: mark.isLate, points },
      mistake: mark.mistake && { code: mark.mistake.code, message: wordsFor(mark.mistake.code).name },
      ...{ attempted: mark.isAttempted, counts: best.has(mark), variant, winsOnVariants },
    };
  });
}

/** The pauses let Ctrl+C and the progress line through. */
const files: Pick<MarkingHost, 'list' | 'read' | 'readBytes'> = {
  list: listOnDisk,
  read: (uri) => setImmediate().then(() => readInput(uri)),
  readBytes,
};

function mapChoiceOf({ map, maps }: GradeOptions): MapChoice {
  if (map !== undefined) {
    // A map that can't be used is refused before any work is read.
    readMap(map);
    return { kind: 'one', file: uriOfInput(map) };
  }
  return maps === undefined ? { kind: 'own' } : { kind: 'by-name', folder: uriOfPath(maps) };
}

/** Null if Ctrl+C came before there were any marks. */
async function markWithProgress(
  paths: readonly string[],
  roster: Roster | undefined,
  options: GradeOptions,
): Promise<Marking | null> {
  const missing = paths.find((path) => !existsSync(path));
  if (missing !== undefined)
    throw badFile(missing, 'unreadable-folder', t('There is no such folder or zip. Check its name.'));
  const [folder, ...others] = paths.map(uriOfPath);
  const request = {
    folder,
    others,
    maps: mapChoiceOf(options),
    seconds: options.timeLimit,
    roster,
    pupil: options.pupil,
  };
  const title = t('Looking for programs.');
  try {
    return await runSlowly(title, ({ signal, report }, jobs) => {
      report(title, 0);
      return markFolder(request, { ...files, jobs, signal, onProgress: report });
    });
  } catch (error) {
    if (!(error instanceof UnusableFolder)) throw error;
    const path = [options.maps ?? [], paths].flat().find((each) => uriOfPath(each) === error.uri);
    throw badFile(path ?? paths[0], error.code, error.message);
  }
}
