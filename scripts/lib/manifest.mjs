import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { SCHEMA_PATH } from './course-schema.mjs';
import { mapTexts } from './languages/texts.mjs';
import { root } from './paths.mjs';

/** Lists are joined and objects merged. */
function merge(a, b) {
  if (Array.isArray(a)) return [...a, ...b];
  if (typeof a !== 'object') return b;
  return { ...a, ...Object.fromEntries(Object.entries(b).map(([key, value]) => [key, merge(a[key], value)])) };
}

/** Each feature's client/…/*.contributes.json, with Kodable's first. The other games stay English. */
export function contributions() {
  const rank = (file) => (file.startsWith('kodable/') ? 0 : 1);
  return readdirSync(join(root, 'client'), { recursive: true })
    .map((file) => file.replaceAll(sep, '/'))
    .filter((file) => file.endsWith('.contributes.json'))
    .sort((a, b) => rank(a) - rank(b) || a.split('/').length - b.split('/').length || (a < b ? -1 : 1))
    .map((file) => ({
      file: `client/${file}`,
      json: JSON.parse(readFileSync(join(root, 'client', file), 'utf8')),
      isTranslated: /^(kodable|common)\//.test(file),
    }));
}

const holdsWords = (path) => path === SCHEMA_PATH || path.startsWith('media/walkthrough/');

const merged = (change) =>
  contributions()
    .map(({ json, isTranslated }) => (isTranslated ? mapTexts(json, change, holdsWords) : json))
    .reduce(merge);

/** What VS Code looks up in package.nls.json: words, and the paths of files that hold some. */
export function manifestTexts() {
  const texts = [];
  merged((text) => void texts.push(text));
  return texts;
}

/** Writes `contributes` and `activationEvents` in package.json. A text between two % is its own key. */
export function writeManifest() {
  const { activationEvents, ...contributes } = merged((text) => `%${text}%`);
  const file = join(root, 'package.json');
  const before = readFileSync(file, 'utf8');
  const after = `${JSON.stringify({ ...JSON.parse(before), activationEvents, contributes }, null, 2)}\n`;
  if (after !== before) writeFileSync(file, after);
}
