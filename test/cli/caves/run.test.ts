import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { kodable, kodableJson } from '../../support/cli';
import { folderWith } from '../../support/folder';

const CAVE = '4 2\nS D * E\nKr D D D\ntime: 60\ndiamonds: 1\n';
const KEPT = {
  'unfinished.cave': '// mine\n3 1\nSPE\ntme: 4\n',
  'cut.save': '{"format": "kodable-cave-save", "vers',
  'stub.save': '{\n "form',
  'garbled.save': '{"f#rmat": 1, "cave": [], "rows": [], "chance": 1}',
  'newer.save': '{"format": "kodable-cave-save", "version": 2}',
  'a.cave': CAVE,
};

const REPLACED = { 'notes.txt': 'Buy milk', 'other.json': '{"format": "a4"}', empty: '' };

describe('kodable cave run', () => {
  const folder = folderWith({ ...KEPT, ...REPLACED, 'bad.cave': '3 1\nS ? E' });
  const run = (...args) => kodableJson(folder, ['cave', 'run', ...args]);
  const WON = {
    status: 0,
    json: { state: 'won', diamonds: 1, score: 69, ticks: 9, rows: ['P P P S', 'Kr D D D'], problems: [] },
  };

  it('wins, and stops there', () => assert.deepEqual(run('a.cave', '--keys', 'rr RLL'), WON));

  it('prints the cave and how the game stands', () => {
    const { status, stdout } = kodable(folder, ['cave', 'run', 'a.cave', '--keys', 'R']);
    assert.equal(status, 1);
    assert.equal(
      stdout,
      'P  S * E\nKr D D D\nYou are still in the cave. The exit needs 1 more diamond.\n0 diamonds, 0 points, 3 ticks, 59 seconds left\n',
    );
  });

  it('saves, overwrites the save and carries on', () => {
    run('a.cave', '--keys', 'R', '--save', 'game');
    assert.equal(run('game', '--keys', 'R', '--save', 'game').json.ticks, 6);
    assert.deepEqual(run('game', '--keys', 'R'), WON);
  });

  for (const file of Object.keys(REPLACED)) {
    it(`saves over ${file}`, () => {
      assert.equal(run('a.cave', '--keys', 'R', '--save', file).status, 1);
      assert.equal(JSON.parse(readFileSync(join(folder, file), 'utf8')).ticks, 3);
    });
  }

  for (const [file, code] of [
    ['cut.save', 'damaged-save'],
    ['stub.save', 'damaged-save'],
    ['garbled.save', 'damaged-save'],
    ['newer.save', 'newer-save'],
    ['a.cave', 'not-a-save'],
    ['unfinished.cave', 'not-a-save'],
  ]) {
    it(`does not save over ${file}`, () => {
      const { status, json } = run('a.cave', '--keys', 'R', '--save', file);
      assert.deepEqual([status, json.problems[0].code], [2, code]);
      assert.equal(readFileSync(join(folder, file), 'utf8'), KEPT[file]);
    });
  }

  for (const [file, keys, code, line] of [
    ['bad.cave', 'R', 'unknown-tile', 2],
    ['cut.save', 'R', 'damaged-save', 1],
    ['absent.cave', 'R', 'unreadable-file', 1],
    ['a.cave', 'RX', 'usage', null],
  ]) {
    it(`exits with 2 on ${code}`, () => {
      const { status, json } = run(file, '--keys', keys);
      assert.deepEqual([status, json.problems[0].code, json.problems[0].line], [2, code, line]);
    });
  }
});
