import { isError } from '../../engine/common/problem';
import type { GameMap, ParsedMap, ParsedProgram, Trace } from '../../engine/kodable';
import { brokenMapProblem, parseMap, parseProgram, run } from '../../engine/kodable';
import { type LinkedProblem, perSource, type Source, type Sources } from '../common/source';
import { findMap, type MapReader } from './find-map';
import type { Attempt } from './predictions';

export const programOf = perSource(({ text }) => parseProgram(text));

export const mapOf = perSource(({ text }) => parseMap(text));

export interface ValidMap extends ParsedMap {
  readonly source: Source;
  readonly map: GameMap;
}

/** A program with its map. */
export interface Level {
  readonly source: Source;
  readonly program: ParsedProgram;
  readonly mapFile: ValidMap | null;
  /** Why there is no map. Null too while the `load` line itself is broken. */
  readonly mapProblem: LinkedProblem | null;
  /** Null unless both are valid. */
  readonly trace: Trace | null;
}

export function validMapOf(source: Source): ValidMap | null {
  const parsed = mapOf(source);
  return parsed.map && { ...parsed, map: parsed.map, source };
}

export const attemptOf = ({ source, mapFile }: Level): Attempt => ({ program: source.text, map: mapFile?.source.text });

const tracesOf = perSource(() => new WeakMap<GameMap, Trace>());

/** Finds a program's map. The program is checked again when that changes, or a folder in which it was looked for. */
export function mapFor(workspace: Sources, source: Source): ReturnType<typeof findMap<Source>> {
  const files: MapReader<Source> = {
    async read(uri) {
      const file = await workspace.read(uri, source);
      return typeof file === 'string' ? { failure: file } : file;
    },
    list: (uri) => workspace.read(uri, source).then(() => workspace.list(uri)),
  };
  return findMap(files, source.uri, programOf(source), workspace.folders[0]);
}

/** Pairs a program with its map, and runs it once for each state of the two. */
export async function levelOf(workspace: Sources, source: Source): Promise<Level> {
  const program = programOf(source);
  const withoutMap = { source, program, mapFile: null, trace: null };
  const found = await mapFor(workspace, source);
  if ('problem' in found) return { ...withoutMap, mapProblem: found.failure === 'unnamed' ? null : found.problem };

  const mapSource = found.file;
  const mapFile = validMapOf(mapSource);
  if (!mapFile) {
    const parsed = mapOf(mapSource);
    const [{ span, message }] = parsed.problems.filter(isError);
    const problem = brokenMapProblem(program, found.path, mapSource.text, parsed);
    return { ...withoutMap, mapProblem: { ...problem, related: [{ source: mapSource, span, message }] } };
  }
  const traces = tracesOf(source);
  if (program.isValid && !traces.has(mapFile.map)) traces.set(mapFile.map, run(mapFile.map, program));
  return { source, program, mapFile, mapProblem: null, trace: traces.get(mapFile.map) ?? null };
}
