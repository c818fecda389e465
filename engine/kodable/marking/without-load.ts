import { DIRECTIONS } from '../../common/grid';
import { closestWord } from '../../common/words';
import { parseProgram } from '../program/parse';
import type { ParsedProgram } from '../program/syntax';

const INSTRUCTIONS: readonly string[] = [...DIRECTIONS, 'Cond', 'Loop', 'Function', 'with'];

/** `load` or a slip for it, outside a comment, and the rest of its line. A name alone on the next line belongs to it. */
const LOAD_LINE = /^([^\r\n#/]*?)\b(l[oad]{2,4})\b((?:\s+(?=["'“„‘«]|\S+\.map\b))?[^\r\n]{0,500})/gim;
const QUOTED_NAME = /^[\s(:=]*["'“”„‘’«](?:(?!\s\/\/)[^"“”»])*?["'“”‘’»](?![a-z])(?:\.\w+)*/i;
const NAME_WITH_SUFFIX = /^[^]*?\.(?:map|txt)\b(?:\.\w+)*/i;
const PUNCTUATION = /^[^a-z/#]*/i;

/** Reads a program that runs on a teacher's map, so that no mistake in its `load` line counts. Lines keep their numbers. */
export function parseWithoutLoad(text: string): ParsedProgram {
  const program = parseProgram(text);
  const blanked = withoutBrokenLoad(text, program);
  return blanked === text ? program : parseProgram(blanked);
}

/** The text with spaces for its `load` line, if that may be what is wrong with it. */
export function withoutBrokenLoad(text: string, program = parseProgram(text)): string {
  // After a bare `load`, the first instruction on its line passes for the name of a map.
  if (program.isValid && !INSTRUCTIONS.includes(firstWordOf(program.load?.path ?? ''))) return text;
  if (program.problems.some(({ code }) => code.endsWith('-too-large'))) return text;
  return text.replace(LOAD_LINE, (line, before: string, keyword: string, rest: string) => {
    const length = nameLength(rest, keyword.toLowerCase() === 'load');
    if (length === null) return line;
    return before + (keyword + rest.slice(0, length)).replace(/[^\r\n]/g, ' ') + rest.slice(length);
  });
}

const firstWordOf = (text: string): string => text.split(/[\s{,]/, 1)[0];

/** Where the map's name ends and instructions may begin. Null if this may be no `load` at all. */
function nameLength(rest: string, isSurelyLoad: boolean): number | null {
  const [code] = rest.split(/(?:^|\s)(?:\/\/|#)/, 1);
  const name = (QUOTED_NAME.exec(rest) ?? NAME_WITH_SUFFIX.exec(code))?.[0];
  if (name) return name.length + (PUNCTUATION.exec(rest.slice(name.length))?.[0].length ?? 0);
  if (!isSurelyLoad) return null;
  const isQuoted = /^\s*["'“”„‘’«]/.test(code);
  const instruction = [...code.matchAll(/\S+/g)].find(([piece], place) => {
    const word = firstWordOf(piece);
    if (INSTRUCTIONS.includes(word)) return true;
    // A misspelt instruction is still the pupil's mistake, and must not vanish with the name.
    const isInstructionLike = word.length > 3 ? closestWord(word, INSTRUCTIONS) !== undefined : /^up$/i.test(word);
    return place > 0 && !isQuoted && isInstructionLike;
  });
  return instruction?.index ?? code.length;
}
