import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { caseText } from '../../support/cases';
import { kodable, kodableJson } from '../../support/cli';
import { folderWith } from '../../support/folder';

describe('kodable translate', () => {
  const folder = folderWith({
    'a.map': `// boxes: 12\n${caseText('maps', 'function.map')}`,
    'a.kdbl': caseText('untidy', 'function-commented.kdbl'),
    'broken.kdbl': 'Up Rigth',
  });

  for (const [language, command] of [
    ['python', process.platform === 'win32' ? 'python' : 'python3'],
    ['javascript', process.execPath],
  ]) {
    it(`prints ${language} whose moves win through a pipe`, () => {
      const code = kodable(folder, ['translate', 'a.kdbl', '--to', language]).stdout;
      const moves = execFileSync(command, ['-'], { input: code, encoding: 'utf8' });
      const { status, stdout, stderr } = kodable(folder, ['run', '-', '--map', 'a.map', '--ignore-limit'], moves);
      assert.deepEqual([status, stderr], [0, '']);
      assert.match(stdout, /^Won/);
    });
  }

  it('prints no code for a program with a mistake', () => {
    const { status, json } = kodableJson(folder, ['translate', 'broken.kdbl', '--to', 'python']);
    assert.deepEqual([status, json.code, json.problems[0].column], [2, null, 4]);
    assert.match(kodable(folder, ['translate', 'a.kdbl', '--to', 'java']).stderr, /python, javascript/);
  });
});
