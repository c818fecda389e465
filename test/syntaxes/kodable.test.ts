import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { ROOT } from '../support/cases';

describe("Kodable's grammars", () => {
  for (const samples of ['program.scopes', 'map.scopes']) {
    it(`give the scopes that ${samples} marks`, () => {
      const grammars = ['kodable', 'kodable-map'].flatMap((name) => ['-g', `syntaxes/${name}.tmLanguage.json`]);
      const args = [require.resolve('vscode-tmgrammar-test/dist/unit.js'), ...grammars, `test/syntaxes/${samples}`];
      const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' });
      assert.equal(status, 0, stdout + stderr);
      assert.match(stdout, /run successful/);
    });
  }
});
