const ENTITIES: Readonly<Partial<Record<string, string>>> = {
  ...{ nbsp: ' ', amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" },
  ...{ ldquo: '"', rdquo: '"', lsquo: "'", rsquo: "'" },
};

function characterOf(entity: string, name: string): string {
  const code = name.startsWith('#') ? Number(`0${name.slice(1)}`) : NaN;
  return code <= 0x10ffff ? String.fromCodePoint(code) : (ENTITIES[name] ?? entity);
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
  if (starts.length === 0 || /^\s*(left|right|up|down|cond|loop|function|\/\/|#)/i.test(text)) starts[0] = 0;
  return text === '' ? [] : starts.map((from, place) => `${text.slice(from, starts.at(place + 1)).trim()}\n`);
}
