import assert from 'node:assert/strict';
import fc from 'fast-check';
import { readSave, writeSave } from '../../../engine/caves/stored/save';
import { DIRECTIONS } from '../../../engine/common/grid';
import { holds } from '../../support/property';
import { drawings, gameOf, play } from './support';

describe('Caves: saves', () => {
  it('saving at any tick and resuming gives the same game as never stopping', () => {
    const caves = drawings(`${'P '.repeat(14)}D D D @ @ * W M Kr Lr Bl Frv G A`, 8, 7);
    const presses = fc.array(fc.constantFrom(null, null, ...DIRECTIONS), { minLength: 30, maxLength: 40 });
    holds(
      fc.property(caves, presses, fc.nat(), (drawing, inputs, seed) => {
        const steady = gameOf(drawing, `time: 2, amoeba-rate: 4, amoeba-limit: 6, seed: ${seed}`);
        let text = writeSave({ game: steady, level: 'one' });
        for (const pressed of inputs) {
          const { value: resumed, problem } = readSave(text);
          assert.equal(problem, null);
          assert.deepEqual(resumed.game.step({ pressed }), steady.step({ pressed }));
          text = writeSave(resumed);
          assert.equal(text, writeSave({ game: steady, level: 'one' }));
        }
      }),
      80,
    );
  });

  it('keeps a won game', () => {
    const { game } = readSave(writeSave({ game: play(gameOf('S * E'), 'RR'), level: null })).value;
    assert.deepEqual([game.state, game.score], ['won', 129]);
  });

  const VERSION_1 = {
    format: 'kodable-cave-save',
    version: 1,
    level: null,
    cave: ['4 3', '@ D * S', 'P D P D', 'Bl D P E'],
    rows: ['P D P S', 'X X P D', 'X X * E'],
    state: 'playing',
    ticks: 2,
    player: 3,
    diamonds: 0,
    keys: { red: 0, green: 0, yellow: 0, blue: 0 },
    pressed: 'Left',
    chance: 1,
    falling: [10],
    explosions: [4, 5, 8, 9].map((cell) => ({ cell, clearsAt: 4, leaves: 'diamond' })),
  };
  const codeWith = (changes) => readSave(JSON.stringify({ ...VERSION_1, ...changes })).problem?.code;

  it('writes and reads version 1', () => {
    const game = play(gameOf('@ D * S / P D P D / Bl D P E'), 1);
    game.step({ pressed: 'Left' });
    assert.deepEqual(JSON.parse(writeSave({ game, level: null })), VERSION_1);
    assert.equal(play(readSave(JSON.stringify(VERSION_1)).value.game, 1).player, 2);
  });

  it('reports a newer save', () => assert.equal(codeWith({ version: 2, rows: 7 }), 'newer-save'));

  it('reports any field that is missing or of the wrong kind', () => {
    for (const field of Object.keys(VERSION_1)) {
      for (const value of [undefined, -1, 1.5, {}, [null], true])
        assert.equal(codeWith({ [field]: value }), 'damaged-save', field);
    }
  });

  it('reports fields that contradict each other', () => {
    for (const changes of [
      { player: 0 },
      { falling: [0] },
      { explosions: [] },
      { ticks: 9 },
      { diamonds: 50 },
      { state: 'won' },
      { state: 'dead' },
      { state: 'out-of-time' },
      { rows: ['P D P S', 'X X P D', 'X X * P'] },
      { rows: ['P D P S', 'X X P D'] },
    ]) {
      assert.equal(codeWith(changes), 'damaged-save', JSON.stringify(changes));
    }
  });

  it('reports a save that is cut short', () =>
    assert.equal(readSave(JSON.stringify(VERSION_1).slice(0, -9)).problem.code, 'damaged-save'));
});
