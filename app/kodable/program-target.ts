import { isError } from '../../engine/common/problem';
import { applyEdits, type TextEdit } from '../../engine/common/text';
import { MAP_SUFFIX, PROGRAM_SUFFIX, withSuffix } from '../../engine/kodable';
import type { JobRunner } from '../common/jobs';
import type { Settings } from '../common/settings';
import type { Source, SourceEditor, Sources } from '../common/source';
import { fileNameOf, folderOf, isUntitled, keyOf, resolvePath } from '../common/uri';
import { PROGRAM_LANGUAGE } from './language';
import { levelOf, mapOf, type ValidMap, validMapOf } from './level';

export interface SolvingHost {
  readonly workspace: Sources;
  readonly editor: SourceEditor;
  readonly jobs: JobRunner;
  readonly settings: () => Settings;
}

/** A map to solve, and the program that gets the answer. */
export interface ProgramTarget {
  readonly mapFile: ValidMap;
  /** For a program that does not exist yet, the text that it starts from. */
  readonly source: Source;
  readonly exists: boolean;
}

/** The target for a command on a program or on a map; else why there is none, in words. */
export async function targetOf(workspace: Sources, uri: string): Promise<ProgramTarget | string> {
  const source = await workspace.read(uri);
  if (typeof source === 'string') return `${fileNameOf(uri)} can't be read. Open it and try again.`;

  if (workspace.get(uri)?.languageId === PROGRAM_LANGUAGE || fileNameOf(uri).toLowerCase().endsWith(PROGRAM_SUFFIX)) {
    const { mapFile, mapProblem, program } = await levelOf(workspace, source);
    return mapFile ? { mapFile, source, exists: true } : (mapProblem ?? program.problems.filter(isError)[0]).message;
  }
  const mapFile = validMapOf(source);
  if (!mapFile) return `Fix this map first. ${mapOf(source).problems.filter(isError)[0].message}`;
  return isUntitled(uri)
    ? 'Save this map first, so that its program has a place beside it.'
    : programFor(workspace, mapFile);
}

/** The program beside a map. If that name belongs to another map's program, the next free one. */
async function programFor(workspace: Sources, mapFile: ValidMap): Promise<ProgramTarget> {
  const mapUri = keyOf(mapFile.source.uri);
  const mapName = fileNameOf(mapUri);
  for (let attempt = 1; ; attempt++) {
    const name = withSuffix(mapName, attempt === 1 ? PROGRAM_SUFFIX : `-${attempt}${PROGRAM_SUFFIX}`);
    const uri = resolvePath(folderOf(mapUri), name);
    const source = await workspace.read(uri);
    if (source === 'missing' || source === 'unreadable') {
      const text = withSuffix(name, MAP_SUFFIX) === mapName ? '' : `load "${mapName}"\n`;
      return { mapFile, source: { uri, text, version: null }, exists: false };
    }
    const itsMap = typeof source === 'string' ? null : (await levelOf(workspace, source)).mapFile;
    if (typeof source !== 'string' && itsMap && keyOf(itsMap.source.uri) === mapUri)
      return { mapFile, source, exists: true };
  }
}

/** Makes one undoable edit, unless either file has changed meanwhile. The user hears of any failure. */
export async function writeEdits(
  { workspace, editor }: SolvingHost,
  { mapFile, source, exists }: ProgramTarget,
  label: string,
  edits: readonly TextEdit[],
): Promise<boolean> {
  const mapNow = await workspace.read(mapFile.source.uri);
  const isSameMap = typeof mapNow !== 'string' && mapNow.text === mapFile.source.text;
  const now = await workspace.read(source.uri);
  const isSameProgram = typeof now === 'string' ? !exists : exists && now.text === source.text;
  if (!isSameMap || !isSameProgram) {
    editor.warn(`The ${isSameMap ? 'program' : 'map'} changed during the solve, so nothing was inserted. Solve again.`);
    return false;
  }
  const isWritten =
    typeof now === 'string'
      ? await editor.createFile(label, source.uri, applyEdits(source.text, edits))
      : await editor.apply(label, now, edits);
  if (!isWritten) editor.warn(`Nothing was inserted: ${fileNameOf(source.uri)} has just changed, or can't be written.`);
  return isWritten;
}
