import assert from 'node:assert/strict';
import { HARBOUR } from '../../engine/sokoban/support';
import { kodable, kodableJson } from '../../support/cli';
import { folderWith } from '../../support/folder';

describe('kodable sokoban', () => {
  const folder = folderWith({
    'set.sok': '; Easy\n6#|#@-$.#|6#\n\n; Lost\n5#|#$@.#|5#\n\n; Broken\n5#|#-$.#|5#\n',
  });
  const json = (...args) => kodableJson(folder, ['sokoban', ...args]);

  it('lists levels, even beside a broken one', () => {
    const { title, width, height, boxes } = json('list', HARBOUR).json[0];
    assert.deepEqual([title, width, height, boxes], ['First Delivery', 9, 5, 1]);
    const { status, stdout, stderr } = kodable(folder, ['sokoban', 'list', 'set.sok']);
    assert.equal(status, 2);
    assert.match(stdout, /1 {2}Easy/);
    assert.match(stderr, /^set.sok:8:1: error: This level has no player/);
  });

  it('solves, with an exit status for each kind of answer', () => {
    assert.deepEqual(json('solve', 'set.sok', '--level', '1'), {
      status: 0,
      json: { solvable: true, solution: 'rR', pushes: 1, moves: 2, optimal: true, atLeast: 1, problems: [] },
    });
    const ending = (...args) =>
      (({ status, json }) => [status, json.solvable, json.problems[0]?.code])(json('solve', ...args));
    assert.deepEqual(ending('set.sok', '--level', '2'), [1, false, undefined]);
    assert.deepEqual(ending('set.sok', '--level', '3'), [2, null, 'no-player']);
    assert.deepEqual(ending('set.sok', '--level', '4'), [2, null, 'no-such-level']);
    const far = folderWith({ 'far.sok': '200#|#@197-#|#-$196-#|195(#198-#|)#197-.#|200#' });
    assert.deepEqual(ending(`${far}/far.sok`, '--time-limit', '0.000001'), [3, null, undefined]);
  });

  it('reads a .slc file in ISO-8859-1', () => {
    const xml = `<?xml version="1.0" encoding="ISO-8859-1"?>
      <SokobanLevels><LevelCollection><Level Id="Café"><L>#####</L><L>#@$.#</L><L>#####</L></Level></LevelCollection></SokobanLevels>`;
    const { status, json: levels } = json('list', `${folderWith({ 'a.slc': Buffer.from(xml, 'latin1') })}/a.slc`);
    assert.deepEqual([status, levels[0].title], [0, 'Café']);
  });

  it('runs moves', () => {
    const run = (moves) =>
      (({ status, json }) => [status, json.won, json.moves, json.pushes])(
        json('run', 'set.sok', '--level', '1', '--moves', moves),
      );
    assert.deepEqual(['rR', 'ru', 'r?'].map(run), [
      [0, true, 2, 1],
      [1, false, 1, 0],
      [2, null, null, null],
    ]);
  });

  it('plays through a pipe', () => {
    const { status, stdout } = kodable(folder, ['sokoban', 'play', HARBOUR], '2\nrr\nundo\nhint\nurddd\nmenu\n');
    assert.equal(status, 0);
    assert.match(
      stdout,
      /no longer reach storage.*Push the box at row 3, column 5 Down.*You win!.*Corner {2}solved in 4 pushes/s,
    );
  });
});
