import { mapPathOf, type ParsedProgram } from '../../engine/kodable';
import { fileNameOf, isUntitled, resolveFrom } from '../common/uri';

export interface MapLocation {
  /** As the program names it. */
  readonly path: string;
  readonly uri: string;
}

/** Where a program's map should be. Null for an untitled program that gives no way to find one. */
export function locateMap(
  programUri: string,
  program: ParsedProgram,
  workspaceFolder: string | undefined,
): MapLocation | null {
  if (isUntitled(programUri) && !program.load) return null;
  const path = mapPathOf(program, fileNameOf(programUri));
  const uri = resolveFrom(programUri, path, workspaceFolder);
  return uri === null ? null : { path, uri };
}
