import { dirname, isAbsolute, join } from 'node:path';
import { findMap } from '../../app/kodable/find-map';
import { hasErrors } from '../../engine/common/problem';
import { t } from '../../engine/common/translation';
import type { GameMap, MapLayout, ParsedProgram } from '../../engine/kodable';
import { namesAMap, parseMap, parseProgram, PROGRAM_SUFFIX, Tile } from '../../engine/kodable';
import { disk } from '../../server/node/disk';
import { uriOfPath } from '../common/files';
import { badFile, BadInput, isPiped, locate, type LocatedProblem, readSource, type Source } from '../common/source';
import { STANDARD_INPUT } from '../common/standard-input';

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

/** A file's name tells its kind. Standard input has none, so there the text does. */
export function holdsProgram(source: Source): boolean {
  if (!isPiped(source)) return isProgramFile(source.file);
  const { isValid, instructions } = parseProgram(source.text);
  return isValid || (instructions.length > 0 && !parseMap(source.text).layout.tiles.includes(Tile.Start));
}

export function readMap(file: string): MapFile {
  return validMap(readSource(file));
}

export function validMap(source: Source): MapFile {
  const { map, layout, problems } = parseMap(source.text);
  if (!map && isProgramFile(source.file))
    throw badFile(source.file, 'not-a-map', t('This is a program, not a map. Name its map instead.'));
  const located = locate(source, problems);
  if (!map) throw new BadInput(located);
  return { ...source, map, layout, problems: located };
}

/** The program may have errors. */
export function readProgram(file: string): ProgramFile {
  const source = readSource(file);
  return { ...source, program: parseProgram(source.text) };
}

/** A program's map: `override` if given, else its pair, else `spare`. A failure carries the program's problems too. */
export async function readMapFor(
  programFile: ProgramFile,
  override?: string,
  spare?: MapFile | null,
): Promise<MapFile> {
  const { file, program } = programFile;
  if (isPiped(programFile) && override === STANDARD_INPUT) {
    throw badFile(
      file,
      'standard-input',
      t("The program and the map can't both come from standard input. Name a file for one."),
    );
  }
  try {
    if (override !== undefined) return readMap(override);
    if (isPiped(programFile) && !program.load && namesAMap(program)) {
      throw badFile(file, 'missing-map', t('A program from standard input has no map beside it. Name one with --map.'));
    }
    const found = await findMap(disk, uriOfPath(file), program);
    if ('file' in found) {
      const { path } = found;
      return validMap({ file: isAbsolute(path) ? path : join(dirname(file), path), text: found.file.text });
    }
    if (spare && found.failure === 'missing' && !program.load) return spare;
    throw new BadInput(found.failure === 'unnamed' ? [] : locate(programFile, [found.problem]));
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    throw new BadInput([...locate(programFile, program.problems), ...error.problems]);
  }
}

/** A valid program with its map, and the warnings of both. */
export async function readLevel(
  file: string,
  mapOverride?: string,
): Promise<{ programFile: ProgramFile; mapFile: MapFile; problems: LocatedProblem[] }> {
  const programFile = readProgram(file);
  const mapFile = await readMapFor(programFile, mapOverride);
  const problems = [...locate(programFile, programFile.program.problems), ...mapFile.problems];
  if (hasErrors(problems)) throw new BadInput(problems);
  return { programFile, mapFile, problems };
}
