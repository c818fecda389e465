import { runTests } from '@vscode/test-electron';
import { buildSync } from 'esbuild';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { format } from 'node:util';
import { launchChromium } from './chromium.mjs';
import { startCodeServer } from './code-server.mjs';
import { root } from './paths.mjs';

const TIME_LIMIT_MS = 15 * 60_000;
const SETTINGS = { 'files.autoSave': 'off', 'files.hotExit': 'off' };

/** Runs test files inside an extension host. With no `desktop` and no code-server, VS Code is downloaded. */
export async function runHostTests(files, { desktop, inBrowser }) {
  const out = join(root, 'out', 'host');
  rmSync(out, { recursive: true, force: true });
  const entryPoints = [join(root, 'test', 'host', 'index.ts'), ...files];
  buildSync({
    entryPoints,
    outdir: out,
    outbase: join(root, 'test', 'host'),
    bundle: true,
    platform: 'node',
    external: ['vscode', 'mocha'],
  });

  // On a Mac the temporary folder lies behind a link, and file watchers report the real path.
  const home = realpathSync.native(mkdtempSync(join(tmpdir(), 'kodable-host-')));
  const folder = join(home, 'workspace');
  mkdirSync(folder);
  const paths = { extensionDevelopmentPath: root, extensionTestsPath: join(out, 'index.js') };
  try {
    if (inBrowser) await inCodeServer(home, folder, paths);
    else {
      const launchArgs = [folder, '--disable-extensions', `--user-data-dir=${join(home, 'data')}`];
      await runTests({ ...paths, vscodeExecutablePath: desktop, launchArgs }).catch((error) =>
        console.error(error.message),
      );
    }
  } finally {
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  }
  const counts = join(out, 'counts.json');
  return existsSync(counts) ? JSON.parse(readFileSync(counts, 'utf8')) : null;
}

async function inCodeServer(home, folder, paths) {
  const server = await startCodeServer({ home, settings: SETTINGS });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    let finish;
    const finished = new Promise((resolve) => (finish = resolve));
    await page.exposeFunction('codeAutomationLog', (_type, args) => {
      // Mocha indents all that it prints; the rest is the workbench's own chatter.
      const line = format(...args);
      if (/^\s/.test(line)) console.log(line);
    });
    await page.exposeFunction('codeAutomationExit', finish);
    await page.goto(server.addressOf(folder, paths), { timeout: 120_000 });
    const timer = setTimeout(finish, TIME_LIMIT_MS);
    await finished;
    clearTimeout(timer);
  } finally {
    await browser.close();
    server.stop();
  }
}
