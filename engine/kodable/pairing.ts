import { isError, type Problem } from '../common/problem';
import type { ReadFailure } from '../common/read-failure';
import { locator, type Span, START_OF_TEXT } from '../common/text';
import { t } from '../common/translation';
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
  const advice = program.load
    ? t('Check the name, or create it.')
    : t('Create it, or name another with load "level.map".');
  const messages: Record<ReadFailure, string> = {
    missing:
      mapPath === null
        ? t('This program has no map. Name one with load "level.map".')
        : t("The map {name} doesn't exist. {advice}", { name, advice }),
    folder: t('{name} is a folder, not a map. Name a map file inside it.', { name }),
    'too-large': t('The map {name} is over the limit of 16 MB. Make it smaller.', { name }),
    unreadable: t("The map {name} can't be read. Check that it is an ordinary file, and that you may open it.", {
      name,
    }),
  };
  const code = failure === 'too-large' ? 'broken-map' : 'missing-map';
  return { code, severity: 'error', message: messages[failure], span: mapSpanOf(program) };
}

/** For a name that no map has exactly, and several have but for their capitals or accents. */
export function ambiguousMapProblem(program: ParsedProgram, paths: readonly string[]): Problem {
  const [first, second] = paths.map((path) => quoted(path, LONGEST_NAME_SHOWN));
  const message = t('This could mean the map {first} or {second}. Rename one of them, or load it by its exact name.', {
    first,
    second,
  });
  return { code: 'missing-map', severity: 'error', message, span: mapSpanOf(program) };
}

/** For a map with errors. */
export function brokenMapProblem(program: ParsedProgram, mapPath: string, mapText: string, parsed: ParsedMap): Problem {
  const [first] = parsed.problems.filter(isError);
  const { line } = locator(mapText)(first.span.start);
  const name = quoted(mapPath, LONGEST_NAME_SHOWN);
  const message =
    first.code === 'program-as-map'
      ? t('{name} is a program, not a map. Name a file with rows of tiles, such as @--b--t.', { name })
      : t('The map {name} has a mistake on line {line}. {message}', { name, line, message: first.message });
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
