import type { Command } from 'commander';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { folderOf, isAtOrUnder, relativePath } from '../../app/common/uri';
import { type Press, publish } from '../../app/publish';
import { t, currentTranslation } from '../../engine/common/translation';
import { printable } from '../../engine/common/words';
import { listOnDisk } from '../../server/node/disk';
import { readInput, uriOfInput, uriOfPath } from '../common/files';
import { LANGUAGE_FLAGS } from '../common/language';
import { Exit, type Report, reporting, stopped } from '../common/report';
import { runSlowly } from '../common/run-job';
import { BadInput, locate } from '../common/source';
import { STANDARD_INPUT, STANDARD_INPUT_NAME } from '../common/standard-input';
import { writeFile } from '../common/write-file';

const NOTHING = { output: null, id: null, title: null, lessons: null, bytes: null };

export function addPublish(parent: Command): void {
  const command = parent
    .command('publish')
    .description('make one web page that plays a course, a map or a Sokoban collection')
    .argument('<source>', "a course's folder, a map, or a Sokoban collection")
    .requiredOption('-o, --output <file>', 'the .html file to write, or the .zip with --scorm')
    .option('--scorm', 'a SCORM 1.2 package, for a learning platform')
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
  const press: Omit<Press, 'jobs'> = {
    files: { read: readInput, list: listOnDisk, examples: uriOfPath(join(__dirname, '..', 'examples')) },
    players: uriOfPath(join(__dirname, 'player')),
    readBytes: () => new Promise((resolve) => resolve(bytesAt(output))),
    writeBytes: (_, bytes) => Promise.resolve(writeFile(output, bytes)),
  };
  const result = await runSlowly('Checking the lessons.', ({ signal }, jobs) =>
    publish({ ...press, jobs, signal }, order),
  );
  if (!result) return stopped({ ...NOTHING, problems: [] });

  const asGiven = (uri: string): string => {
    if (uri === order.output) return output;
    if (path === STANDARD_INPUT) return STANDARD_INPUT_NAME;
    if (uri === order.source) return path;
    return isAtOrUnder(uri, order.source)
      ? join(path, relativePath(order.source, uri))
      : join(path, '..', relativePath(folderOf(order.source), uri));
  };
  const problems = result.found.flatMap(({ uri, text, problems }) => locate({ file: asGiven(uri), text }, problems));
  if (!result.published) throw new BadInput(problems);
  const { publication, count, bytes, summary } = result.published;
  const json = { output, id: publication.id, title: publication.title, lessons: count, bytes, problems };
  return { status: Exit.yes, json, lines: [printable(summary)], problems };
}

function bytesAt(file: string): Uint8Array | null {
  const stats = statSync(file, { throwIfNoEntry: false });
  // Reading a named pipe may never end.
  if (stats && !stats.isFile()) throw new Error('It is no ordinary file.');
  return stats ? readFileSync(file) : null;
}
