import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { root } from './paths.mjs';

/** Lists are joined and objects merged. */
function merge(a, b) {
  if (Array.isArray(a)) return [...a, ...b];
  if (typeof a !== 'object') return b;
  return { ...a, ...Object.fromEntries(Object.entries(b).map(([key, value]) => [key, merge(a[key], value)])) };
}

/** Writes `contributes` and `activationEvents` in package.json from each feature's client/…/*.contributes.json. */
export function writeManifest() {
  const rank = (file) => (file.startsWith('kodable/') ? 0 : 1);
  const { activationEvents, ...contributes } = readdirSync(join(root, 'client'), { recursive: true })
    .map((file) => file.replaceAll(sep, '/'))
    .filter((file) => file.endsWith('.contributes.json'))
    .sort((a, b) => rank(a) - rank(b) || a.split('/').length - b.split('/').length || (a < b ? -1 : 1))
    .map((file) => JSON.parse(readFileSync(join(root, 'client', file), 'utf8')))
    .reduce(merge);
  const file = join(root, 'package.json');
  const before = readFileSync(file, 'utf8');
  const after = `${JSON.stringify({ ...JSON.parse(before), activationEvents, contributes }, null, 2)}\n`;
  if (after !== before) writeFileSync(file, after);
}
