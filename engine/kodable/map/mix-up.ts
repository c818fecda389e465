const SAMPLE_LENGTH = 8192;

const ROW = /^[-*@poybte0-7—–\s,;]+$/i;
const KEYWORD = /^(left|right|up|down|cond|loop|function|with|load)$/i;

/** The first lines that hold more than a comment. */
const linesIn = (text: string): string[] =>
  text
    .slice(0, SAMPLE_LENGTH)
    .split(/[\r\n]+/)
    .map((line) => line.replace(/(\/\/|#).*/, '').trim())
    .filter(Boolean);

const wordsIn = (code: string): string[] => code.replace(/["“].*?["”]/g, '').match(/\p{L}{2,}/gu) ?? [];

/** True for a text that is no valid program, and is plainly a map. */
export function looksLikeMap(text: string): boolean {
  const lines = linesIn(text);
  const rows = lines.filter((line) => ROW.test(line));
  if (rows.length * 2 <= lines.length || wordsIn(lines.join('\n')).some((word) => KEYWORD.test(word))) return false;
  const has = (tile: RegExp): boolean => rows.some((row) => tile.test(row));
  return (has(/[@6]/) && has(/[te7]/i)) || (rows.length > 2 && has(/[-0]/) && has(/[*1]/));
}

/** True for a text that is no valid map, and is plainly a program. */
export function looksLikeProgram(text: string): boolean {
  const lines = linesIn(text);
  if (lines.some((line) => ROW.test(line) || /[@*]/.test(line))) return false;
  const words = wordsIn(lines.join('\n'));
  return words.filter((word) => KEYWORD.test(word)).length * 2 > words.length;
}
