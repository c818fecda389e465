// Usage: node run-tests.mjs KIND FILE…, forked by scripts/test.mjs. Runs the files and sends back their counts.
import Mocha from 'mocha';
import { createRequire } from 'node:module';
import 'tsx/cjs';
import { ensureCodeServer } from './code-server.mjs';
import { findChromium, findDesktopCode } from './programs.mjs';

const [kind, ...files] = process.argv.slice(2);

function runMocha(someFiles, options) {
  const mocha = new Mocha({ failZero: true, forbidOnly: Boolean(process.env.CI), ...options });
  mocha.files = someFiles;
  return new Promise((resolve) => {
    const runner = mocha.run((failures) => resolve({ ...runner.stats, failures }));
  }).finally(() => mocha.dispose());
}

const KINDS = {
  test: async () => [await runMocha(files, { reporter: 'dot', timeout: 120_000 })],
  install: async () => [await runMocha(files, { timeout: 900_000, slow: 60_000 })],

  async page() {
    const { browserHooks: rootHooks } = createRequire(import.meta.url)('../../test/support/browser.ts');
    return [await runMocha(files, { timeout: 120_000, slow: 4000, rootHooks })];
  },

  async host() {
    const { runHostTests } = await import('./host-tests.mjs');
    const desktop = findDesktopCode();
    const inBrowser = !desktop && Boolean(findChromium() && ensureCodeServer());
    const stats = await runHostTests(files, { desktop, inBrowser });
    // With neither, VS Code has to be downloaded, which may not be possible.
    return [stats ?? (desktop || inBrowser ? { failures: 1 } : 'skipped')];
  },

  async ui() {
    const counts = [];
    // Each test carries on from the one before, so after a failure the rest of its file could only time out.
    for (const file of files) counts.push(await runMocha([file], { timeout: 240_000, slow: 4000, bail: true }));
    return counts;
  },
};

const counts = await KINDS[kind]();
// Exiting ends the editors, but would drop output that a pipe has not taken yet.
process.send(counts, () => process.stdout.write('', () => process.exit(0)));
