// Usage: npm run bench [-- SUITE [ARGUMENTS]]. A suite is a file bench/FOLDER/SUITE.bench.ts.
import { buildSync } from 'esbuild';
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename, join } from 'node:path';
import { root } from './lib/paths.mjs';

const SUFFIX = '.bench.ts';
const suites = readdirSync(join(root, 'bench'), { recursive: true })
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => ({ name: basename(file, SUFFIX), file: join(root, 'bench', file) }))
  .sort((a, b) => Number(b.name === 'solver') - Number(a.name === 'solver') || a.name.localeCompare(b.name));

const args = process.argv.slice(2);
const named = suites.find(({ name }) => name === args[0]);
// Arguments with no suite's name, such as a folder of maps, are the solver's.
const chosen = named ? [named] : args.length > 0 ? suites.filter(({ name }) => name === 'solver') : suites;

await import('./build.mjs');
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
console.log(`Suites: ${suites.map(({ name }) => name).join(', ')}`);
for (const { name, file } of chosen) {
  console.log(`\n== ${name} ==`);
  // Bundled like the product, since a loader's indirection would distort the figures.
  const outfile = join(root, 'out', 'bench', `${name}.js`);
  buildSync({ entryPoints: [file], outfile, bundle: true, platform: 'node', packages: 'external' });
  const suiteArgs = named ? args.slice(1) : args;
  const { status } = spawnSync(process.execPath, ['--expose-gc', outfile, ...suiteArgs], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
