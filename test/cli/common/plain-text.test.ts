import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { toCsv } from '../../../app/common/csv';
import { ROOT } from '../../support/cases';
import { folderWith } from '../../support/folder';
import { start } from '../kodable/support';

describe("Users' text on the command line", () => {
  it('stays text in CSV, with its joiners and line breaks', () =>
    assert.equal(
      toCsv([['a\x1b[2J\r', '=1\x9b', 'می\u200cرود', 'a\nb']]),
      `a<U+001B>[2J<U+000D>,'=1<U+009B>,می\u200cرود,"a\nb"\n`,
    ));

  (process.platform === 'win32' ? it.skip : it)('never steers the terminal', async () => {
    const odd = 'x\x1b\x9b\u202e';
    const droid = readFileSync(join(ROOT, 'examples', 'droids', 'dancer.droid'));
    const cwd = folderWith({
      [`${odd}/${odd}.kdbl`]: `load "${odd}"`,
      [`${odd}/${odd}.kdbl.txt`]: 'Right',
      [`${odd}.droid`]: droid,
      'b.droid': droid,
      'a.sok': `${odd}\n#####\n#@$.#\n#####\n`,
    });
    const commands = [
      'grade . --csv',
      'grade . --json',
      `run ${odd}/${odd}.kdbl`,
      'droids tournament . --csv --games 1',
      'sokoban list a.sok',
      `generate --seed ${odd}`,
    ];
    for (const { stdout, stderr } of await Promise.all(commands.map((line) => start(cwd, line.split(' ')).ended))) {
      assert.match(stdout + stderr, /x(<U\+001B>|\\u001b)/);
      assert.doesNotMatch(stdout + stderr, /[^\P{Cc}\n]|\u202e/u);
    }
  });
});
