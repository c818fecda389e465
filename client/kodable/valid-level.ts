import type { Uri } from 'vscode';
import { isError, type Problem } from '../../engine/common/problem';
import { locator } from '../../engine/common/text';
import type { GameMap } from '../../engine/kodable/map/map';
import { parseMap } from '../../engine/kodable/map/parse';
import { parseProgram } from '../../engine/kodable/program/parse';
import type { ParsedProgram } from '../../engine/kodable/program/syntax';
import type { NamedText } from '../../protocol/panel';
import { readLevelFiles } from './level-files';

function mistakeIn({ name, text }: NamedText, problems: readonly Problem[]): Error {
  const [{ span, message }] = problems.filter(isError);
  return new Error(`Fix line ${locator(text)(span.start).line} of ${name} first. ${message}`);
}

/** The map of a program, or a map itself, for a command that cannot do without. It throws what to fix. */
export async function requireMap(
  uri: Uri,
): Promise<{ programFile: NamedText | null; mapFile: NamedText; map: GameMap }> {
  const { program: programFile, map: mapFile, failure } = await readLevelFiles(uri);
  if (!mapFile) throw new Error(failure ?? undefined);
  const { map, problems } = parseMap(mapFile.text);
  if (!map) throw mistakeIn(mapFile, problems);
  return { programFile, mapFile, map };
}

export function requireProgram(file: NamedText): ParsedProgram {
  const program = parseProgram(file.text);
  if (!program.isValid) throw mistakeIn(file, program.problems);
  return program;
}
