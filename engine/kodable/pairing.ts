import { isError, type Problem } from '../common/problem';
import type { ReadFailure } from '../common/read-failure';
import { locator, type Span, START_OF_TEXT } from '../common/text';
import { quoted } from '../common/words';
import type { ParsedMap } from './map/parse';
import type { ParsedProgram } from './program/syntax';

export const PROGRAM_SUFFIX = '.kdbl';
export const MAP_SUFFIX = '.map';

const LONGEST_NAME_SHOWN = 60;

export const withSuffix = (fileName: string, suffix: string): string =>
  fileName.replace(/(?<=.)\.[^./\\]*$/, '') + suffix;

/** The path of a program's map, relative to the program's folder and with forward slashes. */
export const mapPathOf = (program: ParsedProgram, programFileName: string): string =>
  program.load?.path.replaceAll('\\', '/') ?? withSuffix(programFileName, MAP_SUFFIX);

/** A problem with the map is reported once, on the line that names it, or else at the program's start. */
const mapSpanOf = (program: ParsedProgram): Span =>
  program.load?.pathSpan ?? program.instructions[0]?.span ?? START_OF_TEXT;

/** `mapPath` is null for a program that has no folder yet, such as an untitled file. */
export function missingMapProblem(program: ParsedProgram, mapPath: string | null, failure: ReadFailure): Problem {
  const name = quoted(mapPath ?? '', LONGEST_NAME_SHOWN);
  const advice = program.load ? 'Check the name, or create it.' : 'Create it, or name another with load "level.map".';
  const messages: Record<ReadFailure, string> = {
    missing:
      mapPath === null
        ? 'This program has no map. Name one with load "level.map".'
        : `The map ${name} doesn't exist. ${advice}`,
    folder: `${name} is a folder, not a map. Name a map file inside it.`,
    'too-large': `The map ${name} is over the limit of 16 MB. Make it smaller.`,
    unreadable: `The map ${name} can't be read. Check that it is an ordinary file, and that you may open it.`,
  };
  const code = failure === 'too-large' ? 'broken-map' : 'missing-map';
  return { code, severity: 'error', message: messages[failure], span: mapSpanOf(program) };
}

/** For a name that no map has exactly, and several have but for their capitals or accents. */
export function ambiguousMapProblem(program: ParsedProgram, paths: readonly string[]): Problem {
  const [first, second] = paths.map((path) => quoted(path, LONGEST_NAME_SHOWN));
  const message = `This could mean the map ${first} or ${second}. Rename one of them, or load it by its exact name.`;
  return { code: 'missing-map', severity: 'error', message, span: mapSpanOf(program) };
}

/** For a map with errors. */
export function brokenMapProblem(program: ParsedProgram, mapPath: string, mapText: string, parsed: ParsedMap): Problem {
  const [first] = parsed.problems.filter(isError);
  const { line } = locator(mapText)(first.span.start);
  const name = quoted(mapPath, LONGEST_NAME_SHOWN);
  const message =
    first.code === 'program-as-map'
      ? `${name} is a program, not a map. Name a file with rows of tiles, such as @--b--t.`
      : `The map ${name} has a mistake on line ${line}. ${first.message}`;
  return { code: 'broken-map', severity: 'error', message, span: mapSpanOf(program) };
}

const HIDES_THE_MAP = [
  'missing-path',
  'missing-quote',
  'colour-codes',
  'program-too-large',
  'file-too-large',
  'map-as-program',
  'rich-text',
];

/** False while the program is too broken to tell which map it means. */
export const namesAMap = (program: ParsedProgram): boolean =>
  !program.problems.some(({ code }) => HIDES_THE_MAP.includes(code));
