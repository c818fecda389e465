import assert from 'node:assert/strict';
import fc from 'fast-check';
import { DIRECTIONS } from '../../../engine/common/grid';
import { redo, restart, startGame, step, undo, walkTo } from '../../../engine/sokoban/game';
import { parseMoves, replay, wrapMoves } from '../../../engine/sokoban/lurd';
import { isBetter, levelKey } from '../../../engine/sokoban/score';
import { stuckBoxes } from '../../../engine/sokoban/stuck';
import { holds } from '../../support/property';
import { levelOf, randomLevel } from './support';

describe('Sokoban: playing', () => {
  const level = levelOf('7#|#@$-.-#|#-----#|7#');
  const play = (on, ...ways) => ways.reduce((game, way) => step(on, game, way), startGame(on));

  it('only turns the player when a step fails', () => {
    assert.deepEqual(play(level, 'Up'), { ...startGame(level), facing: 'Up' });
    assert.equal(play(levelOf('7#|#@$$..#|7#'), 'Right').moves, '');
  });

  it('takes no move after the win', () => assert.equal(play(level, 'Right', 'Right', 'Down').moves, 'RR'));

  it('undoes, redoes and replays any game', () => {
    const property = fc.property(
      fc.nat(),
      fc.array(fc.constantFrom(...DIRECTIONS), { size: 'medium' }),
      (seed, ways) => {
        const level = randomLevel(seed);
        const end = { ...play(level, ...ways), facing: null };
        assert.deepEqual({ ...replay(level, end.moves).game, facing: null }, end);
        let game = end;
        while (game.moves) game = undo(level, game);
        if (end.moves) assert.deepEqual(game, restart(level, end));
        while (game.undone) game = redo(level, game);
        assert.deepEqual({ ...game, facing: null }, end);
      },
    );
    holds(property, 100);
  });

  it('forgets the undone moves only on a different move', () => {
    const back = restart(level, play(level, 'Right', 'Down'));
    assert.deepEqual([step(level, back, 'Right').undone, step(level, back, 'Down').undone], ['d', '']);
  });

  it('walks round boxes, and nowhere that it cannot', () => {
    assert.deepEqual(
      [10, 8, 9, 0, -1].map((cell) => walkTo(level, level.start, cell)),
      ['drru', '', null, null, null],
    );
  });

  it('finds boxes in corners, along walls and frozen together', () => {
    const stuck = (text) => ((level) => stuckBoxes(level, level.start))(levelOf(text));
    assert.deepEqual(stuck('5#|#$-@#|#-.-#|5#'), [6]);
    assert.deepEqual(stuck('6#|#-$-@#|#-.--#|6#'), [8]);
    assert.deepEqual(stuck('7#|#-*$-.#|#--@--#|7#'), [10]);
    assert.deepEqual(stuck('7#|#-$@.-#|7#'), [9]);
    assert.deepEqual(stuck('7#|#*@$-.#|7#'), []);
  });

  it('reads LURD that is wrapped, spaced or run-length coded', () => {
    assert.equal(parseMoves(' 2(d 2R)\r\n1\n0u').moves, `dRRdRR${'u'.repeat(10)}`);
    assert.deepEqual(wrapMoves('lurdl', 2), ['lu', 'rd', 'l']);
  });

  for (const [text, outcome, code, start] of [
    ['R x', 'invalid', 'unknown-move', 2],
    ['R2(d', 'invalid', 'bad-run-length', 1],
    ['R)', 'invalid', 'bad-run-length', 1],
    ['R3', 'invalid', 'bad-run-length', 1],
    ['9999(9999(lr))', 'invalid', 'too-many-moves', 0],
    ['R u', 'blocked', 'blocked-move', 2],
    ['Rr', 'won', 'wrong-case', 1],
    ['RRd', 'won', 'moves-after-win', 2],
  ]) {
    it(`replays ${text} with ${code}`, () => {
      const played = replay(level, text);
      assert.deepEqual(
        [played.outcome, played.problems.map((p) => [p.code, p.span.start])],
        [outcome, [[code, start]]],
      );
    });
  }

  it('prefers fewer pushes, then fewer moves', () => {
    assert.deepEqual(
      [isBetter('lllR', 'RR'), isBetter('R', 'lR'), isBetter('R', 'L'), isBetter('R', null)],
      [true, true, false, true],
    );
  });

  it('keys a level by its board alone', () => {
    assert.equal(levelKey(levelOf('; One\n  #####\n  #pb.#\n  #####')), 'b1aef2d2ad9f0475');
    assert.notEqual(levelKey(levelOf('5#|#.$@#|5#')), 'b1aef2d2ad9f0475');
  });
});
