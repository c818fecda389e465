import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { ROOT } from '../support/cases';

describe("The manifest's grammars", () => {
  for (const samples of readdirSync(__dirname).filter((name) => name.endsWith('.scopes'))) {
    it(`give the scopes that ${samples} marks`, () => {
      const args = [require.resolve('vscode-tmgrammar-test/dist/unit.js'), `test/syntaxes/${samples}`];
      const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' });
      assert.equal(status, 0, stdout + stderr);
      assert.match(stdout, /run successful/);
    });
  }
});
