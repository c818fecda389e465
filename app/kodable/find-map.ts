import { isError, type Problem } from '../../engine/common/problem';
import type { ReadFailure } from '../../engine/common/read-failure';
import { mapPathOf, missingMapProblem, namesAMap, type ParsedProgram, PROGRAM_SUFFIX } from '../../engine/kodable';
import type { FileReader } from '../common/host';
import { fileNameOf, isUntitled, resolveFrom } from '../common/uri';
import { PROGRAM_LANGUAGE } from './language';

/** Any other file may be a map. */
export const isProgram = (uri: string, language?: string): boolean =>
  language === PROGRAM_LANGUAGE || fileNameOf(uri).toLowerCase().endsWith(PROGRAM_SUFFIX);

export interface MapLocation {
  /** As the program names it. */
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
  readonly failure: ReadFailure | 'unnamed';
  readonly problem: Problem;
  /** Where the map should be. */
  readonly uri?: string;
}

/** Reads the map that a program names with `load`, or else the one beside it. */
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
  if ('text' in file) return { ...place, file };
  return { failure: file.failure, problem: missingMapProblem(program, place.path, file.failure), uri: place.uri };
}
