import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { ROOT } from '../support/cases';

describe("DroidCo's grammar", () => {
  it('colours whole keywords, however they are spelt, and nothing else', () => {
    const tester = require.resolve('vscode-tmgrammar-test/dist/unit.js');
    const args = [tester, '-g', 'syntaxes/droids.tmLanguage.json', 'test/syntaxes/droids.scopes'];
    assert.match(execFileSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' }), /run successful/);
  });
});
