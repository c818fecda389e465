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
  const starts = [...text.matchAll(/^[ \t]*load\b/gim)].slice(1).map(({ index }) => index);
  return text === '' ? [] : [0, ...starts].map((from, place) => `${text.slice(from, starts.at(place)).trim()}\n`);
}
