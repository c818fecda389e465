import { isError, type Problem } from '../../engine/common/problem';
import type { ReadFailure } from '../../engine/common/read-failure';
import {
  ambiguousMapProblem,
  mapPathOf,
  missingMapProblem,
  namesAMap,
  type ParsedProgram,
  PROGRAM_SUFFIX,
} from '../../engine/kodable';
import type { FileReader } from '../common/host';
import { fileNameOf, folderOf, isUntitled, looseKeyOf, relativePath, resolveFrom, uriUnder } from '../common/uri';
import { PROGRAM_LANGUAGE } from './language';

/** Any other file may be a map. */
export const isProgram = (uri: string, language?: string): boolean =>
  language === PROGRAM_LANGUAGE || fileNameOf(uri).toLowerCase().endsWith(PROGRAM_SUFFIX);

export interface MapLocation {
  /** From the program's folder. */
  readonly path: string;
  readonly uri: string;
}

/** Where a program's map should be. Null for an untitled program that gives no way to find one. */
export function locateMap(programUri: string, program: ParsedProgram, workspaceFolder?: string): MapLocation | null {
  if (isUntitled(programUri) && !program.load) return null;
  const path = mapPathOf(program, fileNameOf(programUri));
  const uri = resolveFrom(programUri, path, workspaceFolder);
  return uri === null ? null : { path, uri };
}

/** A `FileReader` that may tell more of a file than its text. */
export interface MapReader<File> extends Pick<FileReader, 'list'> {
  readonly read: (uri: string) => Promise<File | { readonly failure: ReadFailure }>;
}

export interface NoMap {
  /** `unnamed` while the line that names the map is broken. `problem` is then one of the program's own. */
  readonly failure: ReadFailure | 'unnamed' | 'ambiguous';
  readonly problem: Problem;
  /** Where the map should be. */
  readonly uri?: string;
}

/** Reads the map that a program names with `load`, or else the one beside it. Only an exact name beats a namesake. */
export async function findMap<File extends { readonly text: string }>(
  files: MapReader<File>,
  programUri: string,
  program: ParsedProgram,
  workspaceFolder?: string,
): Promise<(MapLocation & { readonly file: File }) | NoMap> {
  if (!namesAMap(program)) return { failure: 'unnamed', problem: program.problems.filter(isError)[0] };
  const place = locateMap(programUri, program, workspaceFolder);
  if (!place) return { failure: 'missing', problem: missingMapProblem(program, program.load?.path ?? null, 'missing') };
  const file = await files.read(place.uri);
  const namesakes = 'failure' in file && file.failure === 'missing' ? await namesakesOf(files, place) : [];
  const folder = resolveFrom(programUri, '.', workspaceFolder) ?? 'file:///';
  const others = namesakes.map((uri) => ({ path: relativePath(folder, uri), uri }));
  if (others.length > 1) {
    const paths = others.map(({ path }) => path);
    return { failure: 'ambiguous', problem: ambiguousMapProblem(program, paths), uri: place.uri };
  }
  const { path, uri } = others.at(0) ?? place;
  const found = uri === place.uri ? file : await files.read(uri);
  if ('text' in found) return { path, uri, file: found };
  return { failure: found.failure, problem: missingMapProblem(program, path, found.failure), uri };
}

const MOST_FOLDERS_DEEP = 16;

/** The files whose path is this one, but for letter case and how accents are stored. */
export async function namesakesOf(files: Pick<FileReader, 'list'>, { path, uri }: MapLocation): Promise<string[]> {
  const search = async (wanted: string, depth: number, isFile: boolean): Promise<string[]> => {
    if (depth === 0) return [wanted];
    const name = fileNameOf(wanted);
    const key = looseKeyOf(name);
    const found: string[] = [];
    for (const folder of await search(folderOf(wanted), depth - 1, false)) {
      const entries = (await files.list(folder)) ?? [];
      // A folder that may not be listed may still be passed through.
      if (entries.length === 0 && !isFile) found.push(uriUnder(folder, name));
      const fitting = entries.filter((entry) => looseKeyOf(entry.name) === key && !(isFile && entry.isFolder));
      found.push(...fitting.map((entry) => uriUnder(folder, entry.name)));
    }
    return found.sort();
  };
  const names = path.split('/').filter((name) => !/^\.{0,2}$/.test(name));
  return names.length > 0 ? search(uri, Math.min(names.length, MOST_FOLDERS_DEEP), true) : [];
}
