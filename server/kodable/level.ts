import { locateMap } from '../../app/kodable/find-map';
import type { Attempt } from '../../app/kodable/predictions';
import { isError } from '../../engine/common/problem';
import {
  brokenMapProblem,
  type GameMap,
  missingMapProblem,
  namesAMap,
  type ParsedMap,
  type ParsedProgram,
  parseMap,
  parseProgram,
  run,
  spanOfTile,
  type Trace,
} from '../../engine/kodable';
import type { LinkedProblem, Place } from '../common/language';
import { perSource, type Source } from '../common/source';
import type { Workspace } from '../common/workspace';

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

export const placeOfTile = ({ source, layout }: ValidMap, cell: number): Place => ({
  source,
  span: spanOfTile(layout, cell),
});

export const attemptOf = ({ source, mapFile }: Level): Attempt => ({ program: source.text, map: mapFile?.source.text });

const tracesOf = perSource(() => new WeakMap<GameMap, Trace>());

/** Pairs a program with its map, and runs it once for each state of the two. */
export async function levelOf(workspace: Workspace, source: Source): Promise<Level> {
  const program = programOf(source);
  const withoutMap = (mapProblem: LinkedProblem | null): Level => {
    return { source, program, mapFile: null, mapProblem, trace: null };
  };
  if (!namesAMap(program)) return withoutMap(null);
  const location = locateMap(source.uri, program, workspace.folders[0]);
  const mapSource = location ? await workspace.read(location.uri, source) : 'missing';
  if (typeof mapSource === 'string') {
    return withoutMap(missingMapProblem(program, location?.path ?? program.load?.path ?? null, mapSource));
  }

  const mapFile = validMapOf(mapSource);
  if (!mapFile) {
    const parsed = mapOf(mapSource);
    const [{ span, message }] = parsed.problems.filter(isError);
    const problem = brokenMapProblem(program, location?.path ?? '', mapSource.text, parsed);
    return withoutMap({ ...problem, related: [{ source: mapSource, span, message }] });
  }
  const traces = tracesOf(source);
  if (program.isValid && !traces.has(mapFile.map)) traces.set(mapFile.map, run(mapFile.map, program));
  return { source, program, mapFile, mapProblem: null, trace: traces.get(mapFile.map) ?? null };
}
