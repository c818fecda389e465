import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatProgram } from '../../../engine/droids/program/format';
import { ROOT } from '../../support/cases';
import { kodable, kodableJson } from '../../support/cli';
import { folderWith } from '../../support/folder';

describe('kodable droids', () => {
  const folder = folderWith({
    'hunter.droid': 'BEGIN WHILE-next-is-empty move END hack turn-right END',
    '=idle.droid': 'BEGIN skip END',
    'broken.droid': 'BEGIN\n  mvoe\nEND',
    'alone/one.droid': 'BEGIN END',
  });
  const json = (...args) => kodableJson(folder, ['droids', ...args]);
  const plain = (...args) => kodable(folder, ['droids', ...args]);

  it('compiles', () => {
    assert.deepEqual(json('compile', 'hunter.droid'), {
      status: 0,
      json: { code: [-12, 4, -1, 0, -4, -2], problems: [] },
    });
    const { status, json: broken } = json('compile', 'broken.droid');
    assert.deepEqual([status, broken.code, broken.problems[0].line, broken.problems[0].column], [2, null, 2, 3]);
  });

  it('fights with the given settings', () => {
    const { status, json: result } = json('fight', '=idle.droid', '=idle.droid', '--count', '3', '--turns', '7');
    assert.deepEqual([status, result], [0, { winner: 'draw', turns: 7, red: 3, blue: 3, problems: [] }]);
  });

  it('reports both programs of a fight', () => {
    const { status, stderr } = plain('fight', 'broken.droid', 'gone.droid');
    assert.equal(status, 2);
    assert.match(
      stderr,
      /^broken.droid:2:3: error: .*Did you mean move\?\ngone.droid:1:1: error: There is no such file/,
    );
  });

  it('refuses more droids than fit', () => {
    const { status, json: result } = json('fight', 'hunter.droid', 'hunter.droid', '--size', '3');
    assert.equal(status, 2);
    assert.match(result.problems[0].message, /room for 4 droids a team/);
  });

  it('prints every turn when watched through a pipe', () => {
    const { stdout } = plain('fight', '=idle.droid', '=idle.droid', '--watch', '--turns', '2');
    assert.deepEqual(stdout.match(/^Turn \d/gm), ['Turn 0', 'Turn 1', 'Turn 2']);
    assert.equal(stdout.match(/[↑→↓←](?! blue)/g).length, 30);
  });

  it('plays a tournament on past a broken entry', () => {
    const { status, stdout, stderr } = plain('tournament', '.', '--games', '1', '--csv');
    assert.equal(status, 0);
    assert.equal(
      stdout,
      "file,wins,draws,losses\nhunter.droid,4,0,0\n'=idle.droid,0,2,2\nalone/one.droid,0,2,2\nbroken.droid,,,\n",
    );
    assert.match(stderr, /broken.droid:2:3: error/);
  });

  it('needs two programs for a tournament', () => {
    const { status, json: result } = json('tournament', 'alone');
    assert.deepEqual([status, result.problems[0].code], [2, 'too-few-programs']);
  });
});

describe('DroidCo: the stock opponents', () => {
  const folder = join(ROOT, 'examples', 'droids');

  it('are tidy, have no problems, and rank as the manual says', () => {
    for (const file of readdirSync(folder)) {
      const text = readFileSync(join(folder, file), 'utf8');
      assert.equal(formatProgram(text), text);
    }
    const manual = readFileSync(join(ROOT, 'docs', 'droids.md'), 'utf8');
    const rows = manual.matchAll(/^\| `(\S+\.droid)` +\| +(\d+) \| +(\d+) \| +(\d+) \|/gm);
    const table = Array.from(rows, ([, file, wins, draws, losses]) => ({
      file,
      wins: +wins,
      draws: +draws,
      losses: +losses,
      problems: [],
    }));
    assert.deepEqual(kodableJson(folder, ['droids', 'tournament', '.']).json, table);
  });
});
