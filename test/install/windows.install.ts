import { buildSync } from 'esbuild';
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, installFromConda } from '../../scripts/lib/conda.mjs';
import { onPath } from '../../scripts/lib/programs.mjs';
import { ROOT } from '../support/cases';
import { folderWith } from '../support/folder';

const VERSION = '20.20.0';
const NODE_FOLDER = join(CACHE, `windows-node-${VERSION}`);
const NODE = join(NODE_FOLDER, 'node.exe');

describe("Node's Windows build, under Wine", () => {
  let folder: string;
  let env: NodeJS.ProcessEnv;

  /** Its output goes to a file, since Node for Windows can't open a Unix pipe. */
  function wine(...args: string[]) {
    const log = join(folder, 'output');
    const output = openSync(log, 'w');
    const { status } = spawnSync('wine', args, { cwd: ROOT, env, stdio: ['ignore', output, output], timeout: 600_000 });
    closeSync(output);
    const text = readFileSync(log, 'utf8');
    assert.equal(status, 0, text);
    return text;
  }

  before(function () {
    if (onPath('wine') && !existsSync(NODE))
      installFromConda(NODE_FOLDER, `nodejs=${VERSION}`, '--platform', 'win-64', '--no-deps');
    if (!(onPath('wine') && existsSync(NODE)) && !process.env.CI) this.skip();
    folder = folderWith();
    env = {
      PATH: process.env.PATH,
      HOME: folder,
      LANG: 'C.UTF-8',
      WINEPREFIX: folder,
      WINEDEBUG: '-all',
      // No offer to download .NET or a browser, and no entries in the desktop's menus.
      WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
    };
    // Wine's server would otherwise shut down between two commands.
    spawnSync('wineserver', ['--persistent=600'], { env, stdio: 'ignore' });
    wine('winecfg', '-v', 'win10');
  });

  after(() => env && spawnSync('wineserver', ['--kill'], { env, stdio: 'ignore' }));

  it('prints a solution into a file', () => {
    const text = wine(NODE, 'dist\\cli.js', 'solve', 'test\\cases\\maps\\classic.map', '--json');
    assert.equal(JSON.parse(text).boxes, 10);
  });

  it('passes the tests in on-windows.ts', () => {
    // Two folders deep, as test/support is, so that it finds the checkout.
    const outfile = join('out', 'windows', 'tests.js');
    const entryPoints = [join(__dirname, 'on-windows.ts')];
    buildSync({
      absWorkingDir: ROOT,
      entryPoints,
      outfile,
      bundle: true,
      platform: 'node',
      mainFields: ['module', 'main'],
    });
    const options = ['--no-config', '--fail-zero', '--exit', '--timeout', '120000'];
    assert.match(wine(NODE, 'node_modules/mocha/bin/mocha.js', ...options, outfile), /\d+ passing/);
  });
});
