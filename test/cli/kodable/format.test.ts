import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { join, sep } from 'node:path';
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

  const filesFor = (folder: string, ...paths: string[]) =>
    kodableJson(folder, ['format', '--check', ...paths]).json.files.map(({ file }) => file.replaceAll(sep, '/'));

  it('expands a wildcard in any part of a path, and takes no other sign as special', () => {
    const names = ['7a [x]/Al (2)/a.kdbl', '7a [x]/Bo/A.KDBL', '7b/{c,d}+!/a.kdbl', '.old/Bo/a.kdbl'];
    const folder = folderWith(Object.fromEntries(names.map((name) => [name, 'Up\n'])));
    assert.deepEqual(filesFor(folder, join('*', '*', 'a.kdbl')), names.slice(0, 3));
    assert.deepEqual(filesFor(folder, join('7a [x]', '*', '?.kdbl')), names.slice(0, 2));
    assert.deepEqual(filesFor(folder, join('7? [x]', '* (2)'), join('*', '{c,d}+!')), [names[0], names[2]]);
    assert.deepEqual(filesFor(join(folder, '7b'), join('..', '7a*', 'Bo') + sep), [`../${names[1]}`]);
    assert.deepEqual(filesFor(folder, join(folder, '*b', '*')), [join(folder, names[2]).replaceAll(sep, '/')]);
    assert.equal(kodable(folder, ['format', join('*', 'none.kdbl')]).status, 2);
  });

  it('matches a linked folder, also one that leads back to its parent', () => {
    const folder = folderWith({ 'real/a.kdbl': 'Up\n' });
    symlinkSync(join(folder, 'real'), join(folder, 'linked'), 'junction');
    symlinkSync(folder, join(folder, 'up'), 'junction');
    assert.deepEqual(filesFor(folder, 'l*'), ['linked/a.kdbl']);
    assert.deepEqual(filesFor(folder, join('**', 'a.kdbl')), ['linked/a.kdbl', 'real/a.kdbl']);
  });

  it('tidies the programs and maps under a folder, each once, and says if it has none', () => {
    const files = { 'c/a.kdbl': 'up', 'c/d/b.MAP': '@-E', 'c/notes.txt': '@-E', 'c/.old/a.kdbl': 'up', 'e/a.txt': '' };
    const folder = folderWith(files);
    assert.deepEqual(filesFor(folder, 'c', join('c', 'a.kdbl')), ['c/a.kdbl', 'c/d/b.MAP']);
    assert.equal(kodable(folder, ['format', 'c']).status, 0);
    assert.deepEqual(
      Object.keys(files).map((name) => String(bytesIn(folder, name))),
      ['Up\n', '@-t\n', '@-E', 'up', ''],
    );
    const { status, json } = kodableJson(folder, ['format', 'e']);
    assert.deepEqual([status, json.problems[0].code], [2, 'no-files']);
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
