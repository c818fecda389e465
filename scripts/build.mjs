import { build } from 'esbuild';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './lib/paths.mjs';

const shared = { absWorkingDir: root, bundle: true, minify: true, logLevel: 'warning', legalComments: 'none' };

rmSync(join(root, 'dist'), { recursive: true, force: true });
await build({
  ...shared,
  platform: 'node',
  target: 'node20',
  outdir: 'dist',
  entryPoints: { cli: 'cli/main.ts', worker: 'server/node/worker.ts' },
});
