import { existsSync, mkdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { fileNameOf } from '../../app/common/uri';
import { checkReport, saveFeedback, saveReport, WrongKindOfFile } from '../../app/kodable/marking/pages';
import { t } from '../../engine/common/translation';
import { visible } from '../../engine/common/words';
import type { Marking } from '../../engine/kodable';
import { readBytes, uriOfPath } from '../common/files';
import { runSlowly } from '../common/run-job';
import { badFile } from '../common/source';
import { checkWritable, writeFile } from '../common/write-file';

export interface PageOptions {
  readonly report?: string;
  readonly feedback?: string;
}

/** Refuses their names before the slow part. */
export async function checkPages({ report, feedback }: PageOptions): Promise<void> {
  if (report !== undefined) await checkReport(uriOfPath(report), { readBytes }).catch(refusing(() => report));
  if (report !== undefined) checkWritable(report);
  if (feedback !== undefined && !statSync(nearestThere(resolve(feedback)), { throwIfNoEntry: false })?.isDirectory())
    throw noFolder(feedback);
}

const nearestThere = (path: string): string =>
  existsSync(path) || dirname(path) === path ? path : nearestThere(dirname(path));

const noFolder = (folder: string): Error =>
  badFile(
    folder,
    'unwritable-file',
    t("This folder can't be made. Check that no file has its name, and that you may write there."),
  );

/** Writes what `--report` and `--feedback` ask for, and gives a note for each. `marked` is the path of the work. */
export async function writePages(
  marked: string,
  marking: Marking,
  { report, feedback }: PageOptions,
): Promise<string[]> {
  return [
    ...(report === undefined ? [] : [await writeReport(report, basename(resolve(marked)), marking)]),
    ...(feedback === undefined ? [] : [await writeFeedback(feedback, marking)]),
  ];
}

const refusing =
  (pathOf: (uri: string) => string) =>
  (error: unknown): never => {
    throw error instanceof WrongKindOfFile ? badFile(pathOf(error.uri), 'file-exists', error.message) : error;
  };

async function writeReport(file: string, name: string, marking: Marking): Promise<string> {
  const write = (_: string, text: string): Promise<void> => Promise.resolve(writeFile(file, text));
  await saveReport(uriOfPath(file), name, marking, { readBytes, write }).catch(refusing(() => file));
  return t('Wrote the class report to {file}.', { file: visible(file) });
}

async function writeFeedback(folder: string, marking: Marking): Promise<string> {
  try {
    mkdirSync(folder, { recursive: true });
  } catch {
    throw noFolder(folder);
  }
  const pathOf = (uri: string): string => join(folder, fileNameOf(uri));
  // The pause lets Ctrl+C and the progress line through.
  const write = (uri: string, text: string): Promise<void> => setImmediate(writeFile(pathOf(uri), text));
  const count = await runSlowly(t('Finding hints.'), (slow, jobs) =>
    saveFeedback(uriOfPath(folder), marking, { readBytes, ...slow, jobs, write }),
  ).catch(refusing(pathOf));
  return count === null
    ? t('Stopped before all the feedback was written.')
    : t('Wrote {count, plural, one {# page} other {# pages}} of feedback to {folder}.', {
        count,
        folder: visible(folder),
      });
}
