// windows.install.ts bundles these tests, and runs them under Wine.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { caseText } from '../support/cases';
import { CLI, kodable, kodableJson } from '../support/cli';
import { folderWith, writeFiles } from '../support/folder';
import { LspClient } from '../support/lsp';

describe('On Windows', () => {
  const cwd = folderWith({
    'new maps/Café.map': caseText('maps', 'classic.map').replaceAll('\n', '\r\n'),
    'class/Al (2)/a.kdbl': 'load "..\\..\\new maps\\CAFÉ.map"\r\nright down right\r\n',
    'class/Bo/a.kdbl': 'Rigth\r\n',
  });

  before(() => assert.match(cwd, /^[A-Z]:\\/));

  it('runs a program whose map is named with backslashes, in another letter case', () => {
    assert.equal(kodableJson(cwd, ['run', 'class\\Al (2)\\a.kdbl']).json.outcome, 'short');
  });

  it('expands wildcards after a drive, formats a folder, and names files with backslashes', () => {
    const { stdout, stderr } = kodable(cwd, ['format', join(cwd, 'cl*', 'A*', '*.kdbl'), 'class\\Bo']);
    assert.equal(stdout, `Tidied ${cwd}\\class\\Al (2)\\a.kdbl\n`);
    assert.match(stderr, /^class\\Bo\\a\.kdbl:1:1: error/);
    assert.match(readFileSync(join(cwd, 'class', 'Al (2)', 'a.kdbl'), 'utf8'), /\r\nRight Down Right\r\n$/);
  });

  it('judges the text game, which is given a path as Explorer drops it', () => {
    const options = ['--json', '--time-limit', '60', '--input', '"{map}"\\nsolve\\nquit'];
    const { stdout } = kodable(cwd, ['judge', join(cwd, 'new maps'), ...options, '--', process.execPath, CLI]);
    assert.equal(JSON.parse(stdout)[0].verdict, 'at-par');
  });

  // Wine's taskkill has no /t, so this can't show that the solver's children end too.
  it('ends a solver that never ends', () => {
    const solver = [process.execPath, '-e', 'setInterval(() => {}, 9)', '{map}'];
    const { stdout } = kodable(cwd, ['judge', 'new maps', '--json', '--time-limit', '1', '--', ...solver]);
    assert.equal(JSON.parse(stdout)[0].verdict, 'timeout');
  });

  it('serves problems from a map on disk, and inserts the shortest program', async () => {
    const client = new LspClient();
    await client.start();
    writeFiles(client.folder, { 'a.map': '@-t' });
    const range = client.openMarked('a.kdbl', '‸Up');
    assert.deepEqual(
      (await client.diagnostics('a.kdbl')).map(({ code }) => code),
      ['blocked'],
    );
    assert.equal((await client.act('a.kdbl', range, /Insert shortest program/)).trim(), 'Right');
    await client.stop();
  });
});
