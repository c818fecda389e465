import { useMemo, useRef } from 'preact/hooks';
import { isError, withLineNumber } from '../../../../engine/common/problem';
import type { GameMap } from '../../../../engine/kodable/map/map';
import { parseMap } from '../../../../engine/kodable/map/parse';
import { brokenMapProblem } from '../../../../engine/kodable/pairing';
import { parseProgram } from '../../../../engine/kodable/program/parse';
import type { ParsedProgram } from '../../../../engine/kodable/program/syntax';
import { run, type Trace } from '../../../../engine/kodable/run/run';
import type { NamedText } from '../../../../protocol/panel';

export interface Level {
  readonly program: ParsedProgram;
  readonly map: GameMap;
  readonly mapText: string;
  readonly trace: Trace;
}

/** The last level that could be run, and what is wrong with the texts now, if anything. */
export function useLevel(
  text: string,
  mapFile: NamedText | null,
  failure: string | null,
): { level: Level | null; error: string | null } {
  const program = useMemo(() => parseProgram(text), [text]);
  const parsedMap = useMemo(() => mapFile && parseMap(mapFile.text), [mapFile?.text]);
  const { current: good } = useRef({ program: parseProgram(''), map: null as GameMap | null, mapText: '' });
  if (program.isValid) good.program = program;
  if (mapFile && parsedMap?.map) Object.assign(good, { map: parsedMap.map, mapText: mapFile.text });
  const level = useMemo(
    () => good.map && { ...good, map: good.map, trace: run(good.map, good.program) },
    [good.program, good.map],
  );

  const error = useMemo(() => {
    const mistake = program.problems.find(isError);
    if (mistake) return withLineNumber(text, mistake);
    if (!mapFile || !parsedMap) return failure;
    return parsedMap.map ? null : brokenMapProblem(program, mapFile.name, mapFile.text, parsedMap).message;
  }, [program, parsedMap, failure]);
  return { level, error };
}
