import { kept } from '../../../engine/common/groups';
import {
  invalid,
  invalidAt,
  missingMapProblem,
  parseProgram,
  type Result,
  type Submission,
  type Work,
} from '../../../engine/kodable';
import type { FileContent, FileReader } from '../../common/host';
import { fileNameOf, uriUnder } from '../../common/uri';
import { findMap } from '../find-map';
import type { TeachersMaps } from './teachers-maps';

/** Which map each program runs on. Files and folders are URIs. */
export type MapChoice =
  | { readonly kind: 'own' }
  | { readonly kind: 'one'; readonly file: string }
  | { readonly kind: 'by-name'; readonly folder: string };

/** A program that is ready to run, or else its result already. */
export type Entry = { readonly teachersMap?: string } & (
  { readonly submission: Submission; readonly mapText: string } | { readonly result: Result }
);

/** Gives a function that finds the map for a piece of work, whose URI may lead into a zip. Each map is read once. */
export function entryReader(
  { read, list }: FileReader,
  maps: MapChoice,
  teachers: TeachersMaps | null,
): (work: Work, uri: string, variant: number) => Promise<Entry> {
  const readOnce = remembered(read);
  const teachersFiles = remembered(async (mapFile) => {
    const uri = maps.kind === 'by-name' ? uriUnder(maps.folder, mapFile) : mapFile;
    const starterUri = teachers?.starterOf(mapFile);
    const starter: FileContent = starterUri === undefined ? { text: '' } : await read(starterUri);
    const name = maps.kind === 'by-name' ? mapFile : fileNameOf(uri);
    return { uri, name, content: await read(uri), starterUri, starter: 'text' in starter ? starter.text : '' };
  });

  return async ({ text, failure, mapFile }, uri, variant) => {
    if (failure !== null || text === null) return { result: invalid(failure ?? '') };
    const chosen = maps.kind === 'one' ? maps.file : mapFile;
    if (chosen === null) {
      const found = await findMap({ read: readOnce, list }, uri, parseProgram(text));
      if ('file' in found)
        return { submission: { text, mapName: found.path, ignoresLoad: false }, mapText: found.file.text };
      const { problem } = found;
      return { result: found.failure === 'unnamed' ? invalidAt(text, problem) : invalid(problem.message) };
    }

    const map = await teachersFiles(chosen);
    if ('failure' in map.content)
      return { result: invalid(missingMapProblem(parseProgram(text), map.name, map.content.failure).message) };
    // Work that is done in the course's own folder has taken its starter's place.
    const starter = teachers ? (map.starterUri === uri ? '' : map.starter) : undefined;
    const submission = { text, mapName: map.name, ignoresLoad: true, starter, variant };
    return { submission, mapText: map.content.text, teachersMap: map.uri };
  };
}

export function remembered<Value>(make: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  return (key) => kept(known, key, () => make(key));
}
