import { likelyKeywordOf, piecesOf } from '../program/keywords';
import { tokenReader } from '../program/lexer';

const ENTITIES: Readonly<Partial<Record<string, string>>> = {
  ...{ nbsp: ' ', amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" },
  ...{ ldquo: '"', rdquo: '"', lsquo: "'", rsquo: "'" },
};

function characterOf(entity: string, name: string): string {
  const code = name.startsWith('#') ? Number(`0${name.slice(1)}`) : NaN;
  return code <= 0x10ffff ? String.fromCodePoint(code) : (ENTITIES[name] ?? entity);
}

/** A line that may stand around a program as it is. */
const NO_MOVES = /^\s*(load\b|\/\/|#|$)/i;

/** False for "Thanks, Bo" and "I hope this is right". A slip for a keyword counts as one. */
function holdsMoves(line: string): boolean {
  const next = tokenReader(NO_MOVES.test(line) ? '' : line);
  for (let token = next(), place = 0, keywords = 0; token.kind !== 'end'; token = next(), place++) {
    if (token.kind === '{' || token.kind === '}' || piecesOf(token)) return true;
    if (likelyKeywordOf(token) && (place === 0 || ++keywords > 1)) return true;
  }
  return false;
}

/** A greeting before the program, or thanks after it, becomes a comment. */
function withWordsAsComments(text: string): string {
  const lines = text.split('\n');
  const [first, last] = [lines.findIndex(holdsMoves), lines.findLastIndex(holdsMoves)];
  const isWords = (line: string, index: number): boolean =>
    first >= 0 && (index < first || index > last) && !NO_MOVES.test(line);
  return lines.map((line, index) => (isWords(line, index) ? `// ${line}` : line)).join('\n');
}

/** The programs that were typed into a platform's text box. Each `load` line after the first starts another. */
export function typedPrograms(page: string): string[] {
  // Canvas puts a heading with the pupil's name, and then a box, around the answer.
  const start = /<\/h1>\s*<div style="width: 600px/.exec(page) ?? /<body[\s>]/i.exec(page);
  const text = page
    .slice(start?.index ?? 0)
    .replace(/<(br|\/p|\/div|\/li|\/pre|\/tr|\/h\d)\b[^<>]*>\r?\n?/gi, '\n')
    .replace(/<[a-z/!][^<>]*>/gi, '')
    .replace(/&(#\d+|#x[\da-f]+|[a-z]+);/gi, characterOf)
    .replaceAll('\u00a0', ' ')
    .trim();
  const starts = [...text.matchAll(/^[ \t]*load\b/gim)].map(({ index }) => index);
  // Before the first `load` there may be a greeting, or a program that names its map last.
  if (starts.length === 0 || text.slice(0, starts[0]).split('\n').some(holdsMoves)) starts[0] = 0;
  const programs = starts.map((from, place) => text.slice(from, starts.at(place + 1)).trim());
  return text === '' ? [] : programs.map((program) => `${withWordsAsComments(program)}\n`);
}
