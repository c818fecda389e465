import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseGame } from '../../../engine/blocky/file/parse';
import { gameOf, HEADER } from '../../engine/blocky/support';
import { ROOT } from '../../support/cases';
import { kodable, kodableJson } from '../../support/cli';
import { folderWith } from '../../support/folder';

describe('kodable blocky', () => {
  const folder = folderWith({
    'game.blocky': `${HEADER}rotate-cw 2\nswap-h root\n`,
    'bad.blocky': `${HEADER}smash root\n`,
  });
  const json = (...args) => kodableJson(folder, ['blocky', ...args]);
  const plain = (...args) => kodable(folder, ['blocky', ...args]);

  it('prints a new game', () => {
    const { depth, seed, turns, players } = gameOf(
      plain('new', '--seed', '9', '--depth', '3', '--players', 'expert, Human').stdout,
    );
    assert.deepEqual([depth, seed, turns, players.map(({ kind }) => kind)], [3, 9, 5, ['expert', 'human']]);
  });

  it('runs the listed moves and no others', () => {
    assert.deepEqual(json('run', 'game.blocky'), {
      status: 0,
      json: { board: '(g r y (y r r b))', scores: [4, 2], finished: false, winners: [], problems: [] },
    });
    assert.match(plain('run', 'game.blocky').stdout, /^r r g g\n[^]*It is player 1's turn.\n$/);
  });

  it('marks an illegal move on its line', () => {
    const { status, stderr } = plain('run', 'bad.blocky');
    assert.equal(status, 2);
    assert.match(stderr, /^bad.blocky:7:1: error: The whole board can't be smashed/);
  });

  it('plays each board from every seat', () => {
    const { status, json: result } = json('match', '--players', 'smart:5,random', '--games', '5');
    assert.deepEqual([status, result.wins[0] + result.wins[1] + result.ties], [0, 10]);
    assert.ok(result.boards[0] > result.boards[1]);
  });

  it('refuses players that it does not know, and humans in a match', () => {
    for (const [players, message] of [
      ['smart:6', /isn't a kind of player/],
      ['human,expert', /between computers/],
    ]) {
      const { status, stderr } = plain('match', '--players', players);
      assert.equal(status, 2);
      assert.match(stderr, message);
    }
  });

  it('has examples without problems', () => {
    const examples = join(ROOT, 'examples', 'blocky');
    const problems = readdirSync(examples).map(
      (file) => parseGame(readFileSync(join(examples, file), 'utf8')).problems,
    );
    assert.deepEqual(problems, [[], [], [], []]);
  });
});
