import type { Command } from 'commander';
import { t } from '../../engine/common/translation';
import { printable } from '../../engine/common/words';
import { uriOfInput, uriOfPath } from '../common/files';
import { locateFound } from '../common/found';
import { timeLimitOption } from '../common/options';
import { Exit, type Report, reporting, stopped } from '../common/report';
import { runSlowly } from '../common/run-job';
import { BadInput } from '../common/source';
import { expandWildcards } from '../common/wildcards';
import { pressFor } from './press';
import { readRosterFile } from './roster';

const NOTHING = { output: null, lessons: null, pages: null };

interface Options {
  readonly output: string;
  readonly answers?: boolean;
  readonly roster?: string;
  readonly timeLimit: number;
}

export function addWorksheet(parent: Command): void {
  const command = parent
    .command('worksheet')
    .description(t('make worksheets to print, one lesson a page'))
    .argument('<sources...>', t("a course's folder, or maps"))
    .requiredOption('-o, --output <file>', t('the .html file to write'))
    .option('--answers', t("the teacher's key, with each path drawn"))
    .option('--roster <file>', t('named sheets for each pupil, in their own variant'))
    .addOption(timeLimitOption());
  reporting(command, NOTHING, worksheet);
}

async function worksheet(names: string[], { output, answers, roster, timeLimit }: Options): Promise<Report> {
  const paths = names.flatMap(expandWildcards);
  const order = {
    sources: paths.map(uriOfInput),
    output: uriOfPath(output),
    pupils: roster === undefined ? [] : readRosterFile(roster).rows,
    isKey: answers === true,
    seconds: timeLimit,
  };
  const { writePack } = await import('../../app/kodable/handouts/worksheets');
  const result = await runSlowly(t('Drawing.'), (slow, jobs) =>
    writePack({ ...pressFor(output), ...slow, jobs }, order),
  );
  if (!result) return stopped({ ...NOTHING, problems: [] });
  const problems = locateFound(result.found, [...paths, output]);
  if (!result.printed) throw new BadInput(problems);
  const { lessons, pages, summary } = result.printed;
  return { status: Exit.yes, json: { output, lessons, pages, problems }, lines: [printable(summary)], problems };
}
