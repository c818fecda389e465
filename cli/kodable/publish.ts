import type { Command } from 'commander';
import { publish } from '../../app/publish';
import { t, currentTranslation } from '../../engine/common/translation';
import { printable } from '../../engine/common/words';
import { uriOfInput, uriOfPath } from '../common/files';
import { locateFound } from '../common/found';
import { LANGUAGE_FLAGS } from '../common/language';
import { Exit, type Report, reporting, stopped } from '../common/report';
import { runSlowly } from '../common/run-job';
import { BadInput } from '../common/source';
import { pressFor } from './press';

const NOTHING = { output: null, id: null, title: null, lessons: null, bytes: null };

export function addPublish(parent: Command): void {
  const command = parent
    .command('publish')
    .description(t('make one web page that plays a course, a map or a Sokoban collection'))
    .argument('<source>', t("a course's folder, a map, or a Sokoban collection"))
    .requiredOption('-o, --output <file>', t('the .html file to write, or the .zip with --scorm'))
    .option('--scorm', t('a SCORM 1.2 package, for a learning platform'))
    .option(LANGUAGE_FLAGS, t("the language that the page opens in, in place of the browser's"));
  reporting(command, NOTHING, publishFrom);
}

async function publishFrom(
  path: string,
  { output, scorm }: { output: string; scorm?: boolean },
  command: Command,
): Promise<Report> {
  // The program itself takes --lang, wherever it stands.
  const language = command.optsWithGlobals().lang ? currentTranslation().language : undefined;
  const order = { source: uriOfInput(path), output: uriOfPath(output), isScorm: scorm === true, language };
  const result = await runSlowly(t('Checking the lessons.'), ({ signal }, jobs) =>
    publish({ ...pressFor(output), jobs, signal }, order),
  );
  if (!result) return stopped({ ...NOTHING, problems: [] });

  const problems = locateFound(result.found, [path, output]);
  if (!result.published) throw new BadInput(problems);
  const { publication, count, bytes, summary } = result.published;
  const json = { output, id: publication.id, title: publication.title, lessons: count, bytes, problems };
  return { status: Exit.yes, json, lines: [printable(summary)], problems };
}
