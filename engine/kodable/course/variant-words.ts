import type { Problem } from '../../common/problem';

const LEADING_COMMENTS = /^(?:\s*\/\/.*)*/;
const WORDS =
  /(?<!\p{L})(?:(left|right|up|down)(?:wards?)?|north|south|east|west|(?<colour>pink|orange|yellow|(?<=\{)[poy](?=\})))(?!\p{L})/giu;

/** Warns of each direction and colour in the comments that open a starter, since a variant changes them. */
export const variantWordProblems = (text: string): Problem[] =>
  [...(LEADING_COMMENTS.exec(text)?.[0] ?? '').matchAll(WORDS)].map(({ 0: word, index, groups }) => ({
    code: 'variant-word',
    severity: 'warning',
    message: `"${word}" names a ${groups?.colour ? 'colour' : 'direction'}, which differs between pupils' variants. Say it another way.`,
    span: { start: index, end: index + word.length },
  }));
