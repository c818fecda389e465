import { useMemo, useRef } from 'preact/hooks';
import type { NamedText } from '../../../app/common/messages';
import { isError, withLineNumber } from '../../../engine/common/problem';
import type { BoxProgram, GameMap, Program, Trace } from '../../../engine/kodable';
import { brokenMapProblem, parseBoxes, parseMap, run } from '../../../engine/kodable';

export interface Level {
  readonly program: BoxProgram;
  readonly map: GameMap;
  readonly mapText: string;
  readonly trace: Trace;
}

/** The instructions before the first that has an empty slot. */
function finishedPart({ instructions, definition, emptySlots }: BoxProgram): Program {
  const unfinished = new Set(emptySlots.map(({ owner }) => owner));
  const end = instructions.findIndex(({ kind }, index) => unfinished.has(kind === 'call' ? 'definition' : index));
  return { instructions: end < 0 ? instructions : instructions.slice(0, end), definition };
}

/** The last level that could be run, and what is wrong with the texts now, if anything. */
export function useLevel(
  text: string,
  mapFile: NamedText | null,
  failure: string | null,
): { level: Level | null; error: string | null } {
  const program = useMemo(() => parseBoxes(text), [text]);
  const parsedMap = useMemo(() => mapFile && parseMap(mapFile.text), [mapFile?.text]);
  const { current: good } = useRef({ program: parseBoxes(''), map: null as GameMap | null, mapText: '' });
  if (program.isValid) good.program = program;
  if (mapFile && parsedMap?.map) Object.assign(good, { map: parsedMap.map, mapText: mapFile.text });
  const level = useMemo(
    () => good.map && { ...good, map: good.map, trace: run(good.map, finishedPart(good.program)) },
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
