import assert from 'node:assert/strict';
import { newGame } from '../../../app/blocky/new-game';
import { DEFAULT_SETTINGS } from '../../../engine/blocky';
import { gameOf } from '../../engine/blocky/support';
import { FOLDER, MemoryHost, uriOf } from '../../support/memory-host';

const ENTER = { choose: async (_, rows, first) => first ?? rows[0].value, type: async (_, first) => first };

/** Gives these answers in turn, and then gives up. */
const answering = (...answers: string[]) => ({
  async choose(_, rows) {
    const answer = answers.shift();
    return answer && rows.find(({ label }) => label === answer).value;
  },
  type: async () => answers.shift(),
});

function summaryOf(text: string) {
  const { depth, turns, players, moves } = gameOf(text);
  return [depth, turns, players.map(({ kind }) => kind), moves];
}

describe('a new Blocky game', () => {
  it('is saved as it was asked for, under a free name', async () => {
    const host = new MemoryHost({ 'game.blocky': 'kept' });
    const { uri } = await newGame(host, answering('Computer against computer', 'Random', 'Smart 5', 'Depth 3', '1'));
    assert.equal(uri, uriOf('game-2.blocky'));
    assert.deepEqual(summaryOf(host.text(uri)), [3, 1, ['random', 'smart:5'], []]);
    assert.equal(host.text('game.blocky'), 'kept');
  });

  it('needs only Enter', async () => {
    const { text } = await newGame(new MemoryHost(), ENTER);
    assert.deepEqual(summaryOf(text), [DEFAULT_SETTINGS.depth, DEFAULT_SETTINGS.turns, ['human', 'smart:3'], []]);
  });

  it('takes players one by one', async () => {
    const ask = answering('Choose each player', 'Expert', 'Random', 'No more players', 'Depth 2', ' 4 ');
    assert.deepEqual(summaryOf((await newGame(new MemoryHost(), ask)).text), [2, 4, ['expert', 'random'], []]);
  });

  it('takes only a whole number of turns', async () => {
    let problemOf;
    await newGame(new MemoryHost(), { ...ENTER, type: async (_, __, check) => void (problemOf = check) });
    for (const typed of ['', '0', '1.5', 'two', '9999999'])
      assert.match(problemOf(typed), /^Type a whole number from 1/);
    assert.equal(problemOf(' 3 '), null);
  });

  it('leaves nothing behind when it is given up at any question', async () => {
    const [host, answers] = [new MemoryHost(), ['Against the computer', 'Expert', 'Depth 2']];
    for (const count of [0, 1, 2, 3])
      assert.equal(await newGame(host, answering(...answers.slice(0, count))), undefined);
    assert.equal(host.disk.size, 0);
  });

  it('has no file where none can be written', async () => {
    const [bare, locked] = [new MemoryHost(), new MemoryHost()];
    bare.folders = [];
    locked.readOnly.add(FOLDER);
    for (const host of [bare, locked]) {
      const { uri, text } = await newGame(host, ENTER);
      assert.deepEqual([uri, gameOf(text).players.length], [undefined, 2]);
    }
  });
});
