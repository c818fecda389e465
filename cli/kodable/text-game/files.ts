import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { URI } from 'vscode-uri';
import { namesakesOf } from '../../../app/kodable/find-map';
import { t } from '../../../engine/common/translation';
import { parseMap, printProgramLines, type Program } from '../../../engine/kodable';
import { disk } from '../../../server/node/disk';
import { uriOfPath } from '../../common/files';
import { badFile, readSource, refuseErrors, refuseStandardInput } from '../../common/source';
import { writeFile } from '../../common/write-file';
import { isProgramFile, type MapFile, readMap, readMapFor, readProgram } from '../level';

/**
 * A file's name as it is typed, in any quotes or none and perhaps from the home folder, or as a terminal writes a file
 * that is dragged into it: `My\ Maps/a.map`, `'Jo'\''s.map'`, `& 'C:\Jo''s.map'` or a `file:` address.
 */
export function pathFrom(typed: string): string {
  if (existsSync(typed)) return typed;
  const text = typed.replace(/^& (?=['"])/, '');
  const name = /^["'`“”„‘’«]/.test(text)
    ? text
        .slice(1)
        .replace(/["'`“”‘’»]$/, '')
        .replace(/'\\?''|'"'"'|''/g, "'")
    : sep === '/'
      ? text.replace(/\\([^\p{L}\p{N}])/gu, '$1')
      : text;
  if (name.startsWith('file:///')) return URI.parse(name).fsPath;
  return /^~[/\\]/.test(name) ? join(homedir(), name.slice(1)) : name;
}

/** The paths that begin like this one. A folder's ends in a slash. */
export function pathsStarting(typed: string): string[] {
  const folder = typed.slice(0, Math.max(typed.lastIndexOf('/'), typed.lastIndexOf(sep)) + 1);
  try {
    return readdirSync(pathFrom(folder) || '.', { withFileTypes: true })
      .filter(({ name }) => !name.startsWith('.'))
      .map((entry) => folder + entry.name + (entry.isDirectory() ? '/' : ''))
      .filter((path) => path.startsWith(typed));
  } catch {
    return [];
  }
}

export interface Opened {
  readonly mapFile: MapFile;
  /** Null if the file is a map. */
  readonly program: Program | null;
}

/** As for a program's `load` line, letter case and how accents are stored do not matter while only one file fits. */
async function asStored(file: string): Promise<string> {
  const found = existsSync(file)
    ? []
    : await namesakesOf(disk, { path: file.replaceAll(sep, '/'), uri: uriOfPath(file) });
  return found.length === 1 ? relative('', URI.parse(found[0]).fsPath) : file;
}

/** Reads a map, or a program with its map. A program that has no map of its own gets the one in play. */
export async function open(typed: string, inPlay: MapFile | null): Promise<Opened> {
  refuseStandardInput(typed);
  const file = await asStored(typed);
  if (!isProgramFile(file) || parseMap(readSource(file).text).map) return { mapFile: readMap(file), program: null };
  const programFile = readProgram(file);
  const { program } = programFile;
  refuseErrors(programFile, program.problems);
  return { mapFile: await readMapFor(programFile, undefined, inPlay), program };
}

export function programText(program: Program, file: string, mapFile: string): string {
  const path = relative(dirname(file), mapFile).replaceAll(sep, '/');
  return [`load "${path}"`, ...printProgramLines(program), ''].join('\n');
}

/** Writes files, but over none that was there before the game began. */
export class Saver {
  private readonly written = new Set<string>();

  save(file: string, text: string): void {
    if (existsSync(file) && !this.written.has(resolve(file))) {
      throw badFile(file, 'file-exists', t('There is already a file with this name. Choose another name.'));
    }
    writeFile(file, text);
    this.written.add(resolve(file));
  }
}
