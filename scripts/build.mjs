import { build } from 'esbuild';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { writeCourseSchema } from './lib/course-schema.mjs';
import { readTranslations, writeTranslations } from './lib/languages/build.mjs';
import { writeManifest } from './lib/manifest.mjs';
import { writeNotices } from './lib/notices.mjs';
import { root } from './lib/paths.mjs';
import { buildPlayers } from './lib/player.mjs';
import { buildSplit } from './lib/split-bundle.mjs';

const shared = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  metafile: true,
  logLevel: 'warning',
  legalComments: 'none',
};
// As an ES module it needs `import.meta`, which these bundles lack.
const tinyglobby = createRequire(import.meta.url).resolve('tinyglobby');
const node = { ...shared, platform: 'node', target: 'node20', mainFields: ['module', 'main'], alias: { tinyglobby } };
const browser = { ...shared, platform: 'browser', target: 'es2023' };

const panels = readdirSync(join(root, 'panels'))
  .map((game) => ({ in: `panels/${game}/main.tsx`, out: game }))
  .filter((entry) => existsSync(join(root, entry.in)));

const translations = await readTranslations().catch(({ message }) => {
  console.error(message);
  process.exit(1);
});
writeManifest();
rmSync(join(root, 'dist'), { recursive: true, force: true });
const results = await Promise.all([
  buildSplit({
    ...node,
    outdir: 'dist',
    chunkNames: 'extension/[hash]',
    external: ['vscode'],
    entryPoints: { extension: 'client/node/main.ts' },
  }),
  build({ ...node, outdir: 'dist', entryPoints: { cli: 'cli/main.ts', worker: 'server/node/worker.ts' } }),
  build({
    ...browser,
    format: 'cjs',
    alias: { url: './client/browser/url.ts' },
    external: ['vscode'],
    outfile: 'dist/web/extension.js',
    entryPoints: ['client/browser/main.ts'],
  }),
  build({
    ...browser,
    outdir: 'dist/web',
    entryPoints: { server: 'server/browser/main.ts', worker: 'server/browser/worker.ts' },
  }),
  build({
    ...browser,
    outdir: 'dist/panels',
    entryPoints: panels,
    globalName: 'panel',
    loader: { '.ttf': 'file' },
    assetNames: '[name]',
  }),
  build({ ...browser, outdir: 'dist/panels', entryPoints: { vscode: 'client/webview/main.ts' } }),
  buildPlayers(browser, translations),
]);
await writeCourseSchema();
await writeTranslations(translations);
writeNotices(results.flatMap(({ metafile }) => Object.keys(metafile.inputs)));
