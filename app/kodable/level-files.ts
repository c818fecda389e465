import { isError, type Problem } from '../../engine/common/problem';
import { locator } from '../../engine/common/text';
import { t } from '../../engine/common/translation';
import {
  type GameMap,
  type ParsedProgram,
  parseMap,
  parseProgram,
  PROGRAM_SUFFIX,
  withSuffix,
} from '../../engine/kodable';
import { isMissing, namedText, readPanelFile } from '../common/files';
import type { Host } from '../common/host';
import type { NamedText } from '../common/messages';
import { fileNameOf, folderOf, uriUnder } from '../common/uri';
import { findMap, isProgram } from './find-map';
import type { LevelFiles } from './messages';

interface MapSearch {
  /** Where a program's map should be, even if it is not. */
  readonly mapUri?: string;
  /** Where it was looked for, if no file has its exact name. */
  readonly folders?: readonly string[];
}

/** Reads a program and its map, or a map alone. */
export async function readLevelFiles(host: Host, uri: string): Promise<LevelFiles & MapSearch> {
  const file = await readPanelFile(host.files, uri);
  if ('failure' in file) return { program: null, map: null, failure: file.failure };
  if (!isProgram(uri, host.edits.documentAt(uri)?.language)) return { program: null, map: file, failure: null };

  const folders: string[] = [];
  const list: Host['files']['list'] = (folder) => {
    folders.push(folder);
    return host.files.list(folder);
  };
  const found = await findMap(
    { read: host.files.read, list },
    file.uri,
    parseProgram(file.text),
    host.files.folders().at(0),
  );
  return 'problem' in found
    ? { program: file, map: null, failure: found.problem.message, mapUri: found.uri, folders }
    : { program: file, map: namedText(found.uri, found.file.text), failure: null, mapUri: found.uri, folders };
}

function mistakeIn({ name, text }: NamedText, problems: readonly Problem[]): Error {
  const [{ span, message }] = problems.filter(isError);
  return new Error(
    t('Fix line {line} of {name} first. {message}', { line: locator(text)(span.start).line, name, message }),
  );
}

/** The map of a program, or a map itself, for a command that cannot do without. It throws what to fix. */
export async function requireMap(
  host: Host,
  uri: string,
): Promise<{ programFile: NamedText | null; mapFile: NamedText; map: GameMap }> {
  const { program: programFile, map: mapFile, failure } = await readLevelFiles(host, uri);
  if (!mapFile) throw new Error(failure ?? undefined);
  const { map, problems } = parseMap(mapFile.text);
  if (!map) throw mistakeIn(mapFile, problems);
  return { programFile, mapFile, map };
}

/** As `requireMap`, but a map stands for the program of its name. */
export async function requireRunnable(
  host: Host,
  uri: string,
): Promise<{ programFile: NamedText; mapFile: NamedText; map: GameMap }> {
  const { programFile, ...level } = await requireMap(host, uri);
  if (programFile) return { programFile, ...level };
  const name = withSuffix(fileNameOf(uri), PROGRAM_SUFFIX);
  const beside = uriUnder(folderOf(uri), name);
  if (await isMissing(host.files, beside))
    throw new Error(t('This map has no program yet. Write one in {name}.', { name }));
  return requireRunnable(host, beside);
}

export function requireProgram(file: NamedText): ParsedProgram {
  const program = parseProgram(file.text);
  if (!program.isValid) throw mistakeIn(file, program.problems);
  return program;
}
