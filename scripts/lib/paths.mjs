import { build } from 'esbuild';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

export const vsix = join(root, 'kodable.vsix');

/** Loads one of the product's TypeScript files. */
export async function importSource(path) {
  const options = { entryPoints: [join(root, path)], bundle: true, minify: true, format: 'esm', write: false };
  const [{ text }] = (await build(options)).outputFiles;
  return import(`data:text/javascript,${encodeURIComponent(text)}`);
}
