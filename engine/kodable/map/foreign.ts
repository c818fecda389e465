export type ForeignMap = 'source map' | 'linker map';

const SAMPLE_LENGTH = 8192;

/** JSON, perhaps behind the guard that some servers put first. */
const SOURCE_MAP = /^\s*(\)\]\}'.*\s*)?\{\s*"/;

const LINKER_MAP = new RegExp(
  [
    // The headings of GNU ld, MSVC, Apple's ld and lld.
    'Archive member included|Discarded input sections|Memory Configuration|Linker script and memory map',
    'Preferred load address is|^# (Path|Object files):|\\bSize +Align +Out\\b',
    // An address, a kernel's symbol list, and a version script.
    '\\b0x[0-9a-f]{8}|\\b[0-9a-f]{4}:[0-9a-f]{8}\\b|^[0-9a-f]{8,16} [a-z] [poybte]*[_acdf-nq-su-xz]|\\b(global|local) *:[^:]*;',
  ].join('|'),
  'im',
);

/** Names the other kinds of file that end in `.map`. No valid map is one, whatever its comments say. */
export function foreignKindOf(text: string): ForeignMap | null {
  const sample = text.slice(0, SAMPLE_LENGTH);
  if (SOURCE_MAP.test(sample)) return 'source map';
  return LINKER_MAP.test(sample.replace(/\/\/[^\r\n]*/g, '')) ? 'linker map' : null;
}
