import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { ROOT } from '../support/cases';

describe("Sokoban's grammar", () => {
  it('gives the scopes that sokoban.scopes marks', () => {
    const tester = require.resolve('vscode-tmgrammar-test/dist/unit.js');
    const args = [tester, '-g', 'syntaxes/sokoban.tmLanguage.json', 'test/syntaxes/sokoban.scopes'];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' });
    assert.equal(status, 0, stdout + stderr);
    assert.match(stdout, /run successful/);
  });
});
