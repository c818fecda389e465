// Usage: npm test [-- PART…]. With parts, only the test files whose path contains one of them run.
import Mocha from 'mocha';
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, sep } from 'node:path';
import 'tsx/cjs';
import { ensureCodeServer } from './lib/code-server.mjs';
import { runHostTests } from './lib/host-tests.mjs';
import { root } from './lib/paths.mjs';
import { findChromium, findDesktopCode } from './lib/programs.mjs';

const parts = process.argv.slice(2);
const filesEnding = (suffix) =>
  readdirSync(join(root, 'test'), { recursive: true })
    .map((file) => `test/${file.replaceAll(sep, '/')}`)
    .filter((file) => file.endsWith(suffix) && (parts.length === 0 || parts.some((part) => file.includes(part))))
    .sort()
    .map((file) => join(root, file));

const total = { passes: 0, failures: 0, pending: 0 };
const skipped = [];
const count = (stats) => Object.keys(total).forEach((key) => (total[key] += stats[key] ?? 0));

function runMocha(files, options) {
  const mocha = new Mocha({ failZero: true, forbidOnly: Boolean(process.env.CI), ...options });
  mocha.files = files;
  return new Promise((resolve) => {
    const runner = mocha.run((failures) => resolve({ ...runner.stats, failures }));
  }).finally(() => mocha.dispose());
}

const [plain, pages, install, host, ui] = ['test', 'page', 'install', 'host', 'ui'].map((kind) =>
  filesEnding(`.${kind}.ts`),
);
await import(ui.length > 0 ? './package.mjs' : './build.mjs');
if (plain.length > 0) count(await runMocha(plain, { reporter: 'dot', timeout: 120_000 }));

if (pages.length > 0 && findChromium()) {
  const { browserHooks: rootHooks } = createRequire(import.meta.url)('../test/support/browser.ts');
  count(await runMocha(pages, { timeout: 120_000, slow: 4000, rootHooks }));
} else if (pages.length > 0) skipped.push('the tests of the panels, which need Chromium');

// Installing from git fetches and builds everything again, so it waits for CI or for `npm test -- install`.
if (install.length > 0 && (process.env.CI || parts.length > 0))
  count(await runMocha(install, { timeout: 900_000, slow: 60_000 }));

const hasBrowserEditor = host.length + ui.length > 0 && Boolean(findChromium() && ensureCodeServer());
if (host.length > 0) {
  const desktop = findDesktopCode();
  const stats = await runHostTests(host, { desktop, inBrowser: !desktop && hasBrowserEditor });
  if (stats || desktop || hasBrowserEditor) count(stats ?? { failures: 1 });
  else skipped.push('the extension-host tests, which need VS Code, or Chromium with code-server');
}
if (ui.length > 0 && !hasBrowserEditor) {
  skipped.push('the tests of the packaged extension, which need Chromium, and code-server or micromamba');
}
for (const file of hasBrowserEditor ? ui : []) {
  // Each test carries on from the one before, so after a failure the rest could only time out.
  count(await runMocha([file], { timeout: 240_000, slow: 20_000, bail: true }));
}

for (const what of skipped) console.error(`\n${'!'.repeat(100)}\nSKIPPED: ${what}.\n${'!'.repeat(100)}`);
if (process.env.CI) total.failures += skipped.length;
console.log(
  `\n${total.passes} passed, ${total.failures} failed${total.pending > 0 ? `, ${total.pending} skipped` : ''}`,
);
process.exit(total.failures > 0 || total.passes === 0 ? 1 : 0);
