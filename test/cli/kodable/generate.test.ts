import assert from 'node:assert/strict';
import { kodable, kodableJson } from '../../support/cli';
import { folderWith } from '../../support/folder';

describe('kodable generate', () => {
  it('prints a map that its own program wins', () => {
    const args = ['generate', '--seed', '5', '--width', '13', '--height', '9', '--stars', '4', '--teach', 'loop'];
    const { status, json } = kodableJson(folderWith(), args);
    assert.equal(status, 0);
    assert.match(json.program, /Loop/);
    assert.deepEqual(kodable(folderWith(), args), { status: 0, stdout: json.map, stderr: '' });
    const played = kodableJson(folderWith({ 'a.map': json.map, 'a.kdbl': json.program }), ['run', 'a.kdbl']).json;
    assert.deepEqual([played.outcome, played.bonuses, played.boxes], ['won', 4, json.boxes]);
  });

  it('prints a map of the par that is asked for', () => {
    const { stdout } = kodable(folderWith(), ['generate', '--seed', '2', '--par', '9']);
    const { boxes, optimal } = JSON.parse(kodable(folderWith(), ['solve', '-', '--json'], stdout).stdout);
    assert.deepEqual([boxes, optimal], [9, true]);
  });

  it('names the seed that it chose', () => {
    const { stdout, stderr } = kodable(folderWith(), ['generate']);
    const [, seed] = /--seed (\d+)/.exec(stderr);
    assert.equal(kodable(folderWith(), ['generate', '--seed', seed]).stdout, stdout);
  });

  it('says why a request cannot be met', () => {
    const args = ['generate', '--width', '7', '--height', '5', '--stars', '99'];
    const { status, stdout, stderr } = kodable(folderWith(), args);
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, /has room for 12 stars, not 99/);
    const { json } = kodableJson(folderWith(), args);
    assert.deepEqual([json.map, json.program, json.boxes, json.problems[0].code], [null, null, null, 'no-such-map']);
    assert.match(kodable(folderWith(), ['generate', '--width', '2']).stderr, /from 5 to 200/);
  });
});
