import { build, transform } from 'esbuild';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/**
 * Bundles for Node with a file for each `import()`, so that code which is not used is not even read.
 * esbuild splits only ES modules, and VS Code 1.91 loads only CommonJS, so each file is converted afterwards.
 */
export async function buildSplit(options) {
  const result = await build({ ...options, format: 'esm', splitting: true, write: false });
  for (const { path, text } of result.outputFiles) {
    const { code } = await transform(text, { format: 'cjs', minify: true, supported: { 'dynamic-import': false } });
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, code);
  }
  return result;
}
