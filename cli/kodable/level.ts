import { basename, dirname, isAbsolute, join } from 'node:path';
import { hasErrors } from '../../engine/common/problem';
import {
  type GameMap,
  type MapLayout,
  mapPathOf,
  missingMapProblem,
  namesAMap,
  type ParsedProgram,
  parseMap,
  parseProgram,
  PROGRAM_SUFFIX,
} from '../../engine/kodable';
import { readTextFile } from '../../server/node/read-file';
import { badFile, BadInput, locate, type LocatedProblem, readSource, type Source } from '../common/source';

export interface MapFile extends Source {
  readonly map: GameMap;
  readonly layout: MapLayout;
  /** Warnings only. */
  readonly problems: readonly LocatedProblem[];
}

export interface ProgramFile extends Source {
  readonly program: ParsedProgram;
}

export const isProgramFile = (file: string): boolean => file.toLowerCase().endsWith(PROGRAM_SUFFIX);

export function readMap(file: string): MapFile {
  return validMap(readSource(file));
}

export function validMap(source: Source): MapFile {
  const { map, layout, problems } = parseMap(source.text);
  if (!map && isProgramFile(source.file))
    throw badFile(source.file, 'not-a-map', 'This is a program, not a map. Name its map instead.');
  const located = locate(source, problems);
  if (!map) throw new BadInput(located);
  return { ...source, map, layout, problems: located };
}

/** The program may have errors. */
export function readProgram(file: string): ProgramFile {
  const source = readSource(file);
  return { ...source, program: parseProgram(source.text) };
}

/** The file that a program names with `load`, or else the map beside it. */
export function pairedMapFile({ file, program }: ProgramFile): string {
  const path = mapPathOf(program, basename(file));
  return isAbsolute(path) ? path : join(dirname(file), path);
}

/** A program's map: `override` if given, else its pair. A failure carries the program's problems too. */
export function readMapFor(programFile: ProgramFile, override?: string): MapFile {
  try {
    if (override !== undefined) return readMap(override);
    // The program's own problems already say why it has no map.
    if (!namesAMap(programFile.program)) throw new BadInput([]);
    const file = pairedMapFile(programFile);
    const read = readTextFile(file);
    if (typeof read !== 'string') return validMap({ file, text: read.text });
    const { program } = programFile;
    const problem = missingMapProblem(program, mapPathOf(program, basename(programFile.file)), read);
    throw new BadInput(locate(programFile, [problem]));
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    throw new BadInput([...locate(programFile, programFile.program.problems), ...error.problems]);
  }
}

/** A valid program with its map, and the warnings of both. */
export function readLevel(
  file: string,
  mapOverride?: string,
): { programFile: ProgramFile; mapFile: MapFile; problems: LocatedProblem[] } {
  const programFile = readProgram(file);
  const mapFile = readMapFor(programFile, mapOverride);
  const problems = [...locate(programFile, programFile.program.problems), ...mapFile.problems];
  if (hasErrors(problems)) throw new BadInput(problems);
  return { programFile, mapFile, problems };
}
