import { readProblem } from '../../../engine/common/read-failure';
import {
  invalid,
  invalidAt,
  lessonMatcher,
  lessonOf,
  missingMapProblem,
  parseProgram,
  type Result,
  type Submission,
} from '../../../engine/kodable';
import type { FileContent, FileReader } from '../../common/host';
import { fileNameOf, uriUnder } from '../../common/uri';
import { findMap } from '../find-map';

/** Which map each program runs on. Files and folders are URIs. */
export type MapChoice =
  | { readonly kind: 'own' }
  | { readonly kind: 'one'; readonly file: string }
  | { readonly kind: 'by-name'; readonly folder: string };

/** A program that is ready to run, or else its result already. */
export type Entry = { readonly file: string; readonly lesson: string | null; readonly teachersMap?: string } & (
  { readonly submission: Submission; readonly mapText: string } | { readonly result: Result }
);

/** Gives a function that reads one program of the folder with its map. Each map is read once. */
export function entryReader(
  { read, list }: FileReader,
  folder: string,
  maps: MapChoice,
  teacherMaps: readonly string[],
): (file: string) => Promise<Entry> {
  const matchLesson = lessonMatcher(teacherMaps);
  const mapContents = new Map<string, Promise<FileContent>>();
  const readMap = (uri: string): Promise<FileContent> => {
    const content = mapContents.get(uri) ?? read(uri);
    mapContents.set(uri, content);
    return content;
  };

  return async (file) => {
    let map = maps.kind === 'one' ? { name: fileNameOf(maps.file), uri: maps.file } : null;
    let lesson: string | null = null;
    if (maps.kind === 'by-name') {
      const match = matchLesson(file);
      if ('failure' in match) return { file, lesson, result: invalid(match.failure) };
      map = { name: match.mapFile, uri: uriUnder(maps.folder, match.mapFile) };
      lesson = lessonOf(match.mapFile);
    }

    const uri = uriUnder(folder, file);
    const content = await read(uri);
    if ('failure' in content) return { file, lesson, result: invalid(readProblem(content.failure).message) };
    const { text } = content;
    if (!map) {
      const found = await findMap({ read: readMap, list }, uri, parseProgram(text));
      if ('file' in found)
        return {
          file,
          lesson,
          submission: { text, mapName: found.path, ignoresLoad: false },
          mapText: found.file.text,
        };
      const { failure, problem } = found;
      return { file, lesson, result: failure === 'unnamed' ? invalidAt(text, problem) : invalid(problem.message) };
    }

    const mapContent = await readMap(map.uri);
    if ('text' in mapContent)
      return {
        file,
        lesson,
        submission: { text, mapName: map.name, ignoresLoad: true },
        mapText: mapContent.text,
        teachersMap: map.uri,
      };
    const { message } = missingMapProblem(parseProgram(text), map.name, mapContent.failure);
    return { file, lesson, result: invalid(message) };
  };
}
