import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { walkFolder } from '../../app/common/folder-walk';
import { type DecodedText, encodeText } from '../../engine/common/encoding';
import { readProblem } from '../../engine/common/read-failure';
import { t } from '../../engine/common/translation';
import { visible } from '../../engine/common/words';
import { listOnDisk } from '../../server/node/disk';
import { readTextFile } from '../../server/node/read-file';
import { uriOfPath } from './files';
import { Exit, type Report } from './report';
import { runSlowly } from './run-job';
import { badFile, BadInput, locate, type LocatedProblem, readSource, type Source } from './source';
import { STANDARD_INPUT, STANDARD_INPUT_NAME } from './standard-input';
import { expandWildcards } from './wildcards';
import { writeFile } from './write-file';

/** Gives a file's tidy text. It throws `BadInput` for a file with errors, as `refuseErrors` does. */
export type Formatter = (source: Source) => string;

/** The files named, and those with one of the suffixes in the folders named. */
async function findFiles(
  names: readonly string[],
  suffixes: readonly string[],
  problems: LocatedProblem[],
): Promise<string[]> {
  const found: string[][] = [];
  for (const name of names.flatMap(expandWildcards)) {
    const { files, unreadable } = await walkFolder(listOnDisk, uriOfPath(name), '');
    if (unreadable.includes('')) {
      found.push([name]);
      continue;
    }
    for (const folder of unreadable)
      problems.push(
        ...badFile(join(name, folder), 'unreadable-folder', t('This is not a folder that can be read.')).problems,
      );
    found.push(files.filter((file) => suffixes.includes(extname(file).toLowerCase())).map((file) => join(name, file)));
  }
  const all = [...new Set(found.flat())];
  if (all.length > 0 || problems.length > 0) return all;
  throw badFile(names[0], 'no-files', t('There is nothing to tidy here. Name a folder that holds programs or maps.'));
}

/** Keeps each file's encoding and byte-order mark. A file that is refused does not stop the others. */
export async function formatFiles(
  names: readonly string[],
  suffixes: readonly string[],
  formatter: Formatter,
  isCheck: boolean,
): Promise<Report> {
  if (names.includes(STANDARD_INPUT)) return formatPiped(names, formatter, isCheck);
  const problems: LocatedProblem[] = [];
  const files = (await findFiles(names, suffixes, problems)).map((file) => ({ file, changed: null as boolean | null }));
  const isFinished = await runSlowly(t('Tidying.'), async ({ signal, report }) => {
    for (const [index, result] of files.entries()) {
      report(t('Tidying.'), index / files.length);
      // The pause lets Ctrl+C through, between two files.
      await setImmediate();
      if (signal.aborted) return false;
      try {
        result.changed = formatFile(result.file, formatter, isCheck);
      } catch (error) {
        if (!(error instanceof BadInput)) throw error;
        problems.push(...error.problems);
      }
    }
    return true;
  });
  const changed = files.filter((result) => result.changed).map(({ file }) => visible(file));
  const isUntidy = isCheck && changed.length > 0;
  const isAllTidy = isFinished && changed.length === 0 && problems.length === 0;
  return {
    status: problems.length > 0 ? Exit.badInput : isUntidy ? Exit.no : isFinished ? Exit.yes : Exit.noAnswer,
    json: { files, problems },
    lines: isAllTidy
      ? [t('Already tidy.')]
      : changed.map((file) => (isCheck ? t('Not tidy: {file}', { file }) : t('Tidied {file}', { file }))),
    problems,
    notes: isFinished ? [] : [t('Stopped before the last file.')],
  };
}

function formatPiped(names: readonly string[], formatter: Formatter, isCheck: boolean): Report {
  if (names.length > 1) {
    const message = t('Standard input is tidied on its own, because it is printed. Tidy the files in another command.');
    throw badFile(STANDARD_INPUT_NAME, 'standard-input', message);
  }
  const source = readSource(STANDARD_INPUT);
  const { file } = source;
  const text = formatter(source);
  const changed = text !== source.text;
  const json = { files: [{ file, changed, text }], problems: [] };
  if (!isCheck) return { status: Exit.yes, json, lines: text ? [text.replace(/\n$/, '')] : [] };
  return {
    status: changed ? Exit.no : Exit.yes,
    json,
    lines: [changed ? t('Not tidy: {file}', { file }) : t('Already tidy.')],
  };
}

function formatFile(file: string, formatter: Formatter, isCheck: boolean): boolean {
  const read = readTextFile(file);
  if (typeof read === 'string') throw new BadInput(locate({ file, text: '' }, [readProblem(read)]));
  const text = formatter({ file, text: read.text });
  if (text === read.text) return false;
  if (!survivesSaving(file, read)) {
    throw badFile(
      file,
      'damaged-encoding',
      t("Some bytes aren't {encoding}, and would be lost. Save it as UTF-8.", { encoding: read.encoding }),
    );
  }
  if (!isCheck) writeFile(file, encodeText({ ...read, text }));
  return true;
}

const survivesSaving = (file: string, read: DecodedText): boolean => readFileSync(file).equals(encodeText(read));
