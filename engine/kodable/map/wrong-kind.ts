// Knows a text that is not the kind of file that its name says.
import type { Problem } from '../../common/problem';
import { START_OF_TEXT } from '../../common/text';
import { t } from '../../common/translation';
import { TILE_CHARACTERS, TILE_LETTERS, TILE_SYMBOLS } from './tiles';

const SAMPLE_LENGTH = 8192;

const ROW = new RegExp(`^[${TILE_SYMBOLS}${TILE_CHARACTERS.digits}—–\\s,;]+$`, 'i');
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

/** How each kind of document begins. The old Word header is matched however its high bytes were decoded. */
const DOCUMENTS: readonly (readonly [RegExp, () => string])[] = [
  [/^\s*\{\\rtf|^rtfd\0/, () => t('rich text')],
  [
    // eslint-disable-next-line no-control-regex
    /^PK\x03\x04|^[^\0-\x7f]{1,2}\x11[^\0-\x7f]{1,3}\x1a|^\s*<\?xml[^]*<(w|office|pkg):/,
    () => t('a Word, Pages or other document'),
  ],
  [/^%PDF-/, () => t('a PDF')],
  [
    /^\s*(<\?xml[^>]*>\s*)?<(!doctype|html|head|meta|body|div|span|pre|p)\b|^\s*<!--|^MIME-Version:|^bplist00/i,
    () => t('a web page'),
  ],
];

/** The one message for a file that a word processor saved in its own format, else null. */
export function refuseIfRichText(text: string): Problem | null {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const kind = DOCUMENTS.find(([start]) => start.test(sample))?.[1]();
  if (!kind) return null;
  const message = t('This file was saved as {kind}. Open it in the app that made it, and save it as plain text.', {
    kind,
  });
  return { code: 'rich-text', severity: 'error', message, span: START_OF_TEXT };
}

export type ForeignMap = 'source map' | 'linker map';

/** JSON, perhaps behind the guard that some servers put first. */
const SOURCE_MAP = /^\s*(\)\]\}'.*\s*)?\{\s*"/;

const LINKER_MAP = new RegExp(
  [
    // The headings of GNU ld, MSVC, Apple's ld and lld.
    'Archive member included|Discarded input sections|Memory Configuration|Linker script and memory map',
    'Preferred load address is|^# (Path|Object files):|\\bSize +Align +Out\\b',
    // An address, a kernel's symbol list, and a version script.
    `\\b0x[0-9a-f]{8}|\\b[0-9a-f]{4}:[0-9a-f]{8}\\b|^[0-9a-f]{8,16} [a-z] [${TILE_LETTERS}]*[_acdf-nq-su-xz]|\\b(global|local) *:[^:]*;`,
  ].join('|'),
  'im',
);

/** Names the other kinds of file that end in `.map`. No valid map is one, whatever its comments say. */
export function foreignKindOf(text: string): ForeignMap | null {
  const sample = text.slice(0, SAMPLE_LENGTH);
  if (SOURCE_MAP.test(sample)) return 'source map';
  return LINKER_MAP.test(sample.replace(/\/\/[^\r\n]*/g, '')) ? 'linker map' : null;
}
