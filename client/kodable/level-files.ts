import { Uri } from 'vscode';
import { isError } from '../../engine/common/problem';
import { missingMapProblem, namesAMap, PROGRAM_SUFFIX } from '../../engine/kodable/pairing';
import { parseProgram } from '../../engine/kodable/program/parse';
import { PROGRAM_LANGUAGE } from '../../protocol/kodable/languages';
import { locateMap } from '../../protocol/kodable/pairing';
import type { LevelFiles } from '../../protocol/kodable/preview';
import { firstWorkspaceFolder, openDocumentAt } from '../common/documents';
import { readText } from '../common/files';
import { namedText, readPanelFile } from '../common/panels/documents';

const isProgram = (uri: Uri): boolean =>
  openDocumentAt(uri)?.languageId === PROGRAM_LANGUAGE || uri.path.toLowerCase().endsWith(PROGRAM_SUFFIX);

/** Reads a program and its map, or a map alone. `mapUri` is where a program's map should be, even if it is not. */
export async function readLevelFiles(uri: Uri): Promise<LevelFiles & { mapUri?: string }> {
  const file = await readPanelFile(uri);
  if ('failure' in file) return { program: null, map: null, failure: file.failure };
  if (!isProgram(uri)) return { program: null, map: file, failure: null };

  const parsed = parseProgram(file.text);
  if (!namesAMap(parsed)) return { program: file, map: null, failure: parsed.problems.filter(isError)[0].message };
  const location = locateMap(file.uri, parsed, firstWorkspaceFolder());
  if (!location) {
    return {
      program: file,
      map: null,
      failure: missingMapProblem(parsed, parsed.load?.path ?? null, 'missing').message,
    };
  }
  const mapContent = await readText(Uri.parse(location.uri));
  const level = { program: file, map: null, failure: null, mapUri: location.uri };
  return 'text' in mapContent
    ? { ...level, map: namedText(location.uri, mapContent.text) }
    : { ...level, failure: missingMapProblem(parsed, location.path, mapContent.failure).message };
}
