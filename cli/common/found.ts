import { isAbsolute, join, normalize } from 'node:path';
import type { FileProblems } from '../../app/common/publishing';
import { folderOf, isAtOrUnder, relativePath } from '../../app/common/uri';
import { uriOfInput } from './files';
import { locate, type LocatedProblem } from './source';
import { STANDARD_INPUT, STANDARD_INPUT_NAME } from './standard-input';

/** Names each file by way of the paths that the user gave. One that lies under none is named from the first. */
export function locateFound(found: readonly FileProblems[], paths: readonly string[]): LocatedProblem[] {
  const given = paths.map((path) => ({
    path: path === STANDARD_INPUT ? STANDARD_INPUT_NAME : path,
    uri: uriOfInput(path),
  }));
  const asGiven = (uri: string): string => {
    const around = given.find((it) => it.uri === uri) ?? given.find((it) => isAtOrUnder(uri, it.uri));
    if (around) return around.uri === uri ? around.path : join(around.path, relativePath(around.uri, uri));
    const path = relativePath(folderOf(given[0].uri), uri);
    // On Windows, no way leads from one drive to another.
    return isAbsolute(path) ? normalize(path) : join(given[0].path, '..', path);
  };
  return found.flatMap(({ uri, text, problems }) => locate({ file: asGiven(uri), text }, problems));
}
