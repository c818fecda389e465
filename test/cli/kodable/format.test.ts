import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, kodable, kodableJson } from '../../support/cli';
import { folderWith } from '../../support/folder';

describe('kodable format', () => {
  const bytesIn = (folder: string, name: string) => readFileSync(join(folder, name));

  it('expands a wildcard that the shell has left, as on Windows', () => {
    const folder = folderWith({ 'a+1.kdbl': 'up', 'b.kdbl': 'Up\n', 'c.txt': '?' });
    const { files } = kodableJson(folder, ['format', '--check', '*.kdbl']).json;
    assert.deepEqual(files, [
      { file: 'a+1.kdbl', changed: true },
      { file: 'b.kdbl', changed: false },
    ]);
  });

  it('needs little memory for a file of nothing but comments', () => {
    const cwd = folderWith({ 'a.kdbl': '#\n'.repeat(1_000_000) });
    const args = ['--max-old-space-size=64', CLI, 'format', '--check', 'a.kdbl'];
    assert.equal(execFileSync(process.execPath, args, { cwd, encoding: 'utf8' }), 'Already tidy.\n');
  });

  it('keeps the encoding, the mark and the line ends', () => {
    const savers = {
      'plain.kdbl': (text: string) => Buffer.from(text),
      'marked.kdbl': (text: string) => Buffer.from(`\ufeff${text}`),
      'little.kdbl': (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le'),
      'big.kdbl': (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
      'windows.kdbl': (text: string) => Buffer.from(text.replace('—', '\x97'), 'latin1'),
    };
    const saved = Object.entries(savers).map(([name, save]) => [name, save('right,up  // café —\r\nleft')]);
    const folder = folderWith(Object.fromEntries(saved));
    assert.equal(kodable(folder, ['format', ...Object.keys(savers)]).status, 0);
    for (const [name, save] of Object.entries(savers)) {
      assert.deepEqual(bytesIn(folder, name), save('Right Up // café —\r\nLeft\r\n'), name);
    }
    const again = kodable(folder, ['format', '--check', ...Object.keys(savers)]);
    assert.deepEqual([again.status, again.stdout], [0, 'Already tidy.\n']);
  });

  it('only reports with --check', () => {
    const folder = folderWith({ 'a.map': '@-B\n**E', 'b.map': '@t\n' });
    const { status, stdout } = kodable(folder, ['format', '--check', 'a.map', 'b.map']);
    assert.deepEqual([status, stdout, String(bytesIn(folder, 'a.map'))], [1, 'Not tidy: a.map\n', '@-B\n**E']);
  });

  it('leaves alone what it cannot read safely, and goes on with the rest', () => {
    const refused = {
      'slip.kdbl': Buffer.from('right  Rigth'),
      'app.map': Buffer.from('{"version":3}'),
      'damaged.kdbl': Buffer.from('\xef\xbb\xbfup // \xff', 'latin1'),
    };
    const folder = folderWith({ ...refused, 'level.txt': '@-E' });
    const { status, json } = kodableJson(folder, ['format', ...Object.keys(refused), 'gone.map', 'level.txt']);
    assert.equal(status, 2);
    assert.deepEqual(
      json.files.map(({ changed }) => changed),
      [null, null, null, null, true],
    );
    const errors = json.problems.filter(({ severity }) => severity === 'error').map(({ code }) => code);
    assert.deepEqual(errors, ['unknown-word', 'foreign-map', 'damaged-encoding', 'unreadable-file']);
    for (const [name, bytes] of Object.entries(refused)) assert.deepEqual(bytesIn(folder, name), bytes);
    assert.equal(String(bytesIn(folder, 'level.txt')), '@-t\n');
  });
});
