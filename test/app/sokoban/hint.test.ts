import assert from 'node:assert/strict';
import { once } from 'node:events';
import { findHint } from '../../../app/sokoban/hint';
import { NO_TIME_LIMIT } from '../../../engine/common/budget';
import { NO_ANSWER, parseCollection, replay, solve } from '../../../engine/sokoban';
import { CORNER } from './levels';

const after = (moves) => replay(CORNER, moves).game;
const solver = async (from) => solve(CORNER, NO_TIME_LIMIT, { from });

describe("Sokoban's hints", () => {
  it('keep to the plan with no search, however the player has walked', async () => {
    const { hint, plan } = await findHint(CORNER, after('ul'), 'RR', () => assert.fail('It searched.'));
    assert.deepEqual([hint.message, plan], ['Push the box at row 3, column 4 Right. You can win in 2 pushes.', 'RR']);
  });

  it('search from where the game is when it has left the plan', async () => {
    const game = after('urrdL');
    const { hint, plan } = await findHint(CORNER, game, 'RR', solver);
    assert.equal(hint.message, 'Push the box at row 3, column 3 Right. You can win in 3 pushes.');
    assert.ok(plan.startsWith(game.moves));
    assert.equal(replay(CORNER, plan).outcome, 'won');
  });

  it('say why there is none, and keep the old plan for after an undo', async () => {
    const lost = await findHint(CORNER, after('urD'), 'RR', solver);
    assert.deepEqual([lost.hint.kind, lost.plan], ['lost', 'RR']);
    assert.match((await findHint(CORNER, after(''), '', async () => NO_ANSWER)).hint.message, /^No hint was found/);
    assert.match((await findHint(CORNER, after('RR'), 'RR', solver)).hint.message, /on storage already/);
  });

  it('wait a little for a better answer than the first, but not for a proof', async () => {
    const { plan } = await findHint(CORNER, after(''), '', async (_, { onProgress, signal }) => {
      onProgress({ ...NO_ANSWER, solvable: true, solution: 'udRR' });
      assert.ok(!signal.aborted);
      await once(signal, 'abort');
      return { ...NO_ANSWER, solvable: true, solution: 'RR' };
    });
    assert.equal(plan, 'RR');
  });

  it('take the first answer on a large level', async () => {
    const { level } = parseCollection('8#|#@5-#|#6$#|#6.#|8#').levels[0];
    const solution = 'DurDurDurDurDurD';
    const { plan } = await findHint(level, replay(level, '').game, '', async (_, { onProgress, signal }) => {
      onProgress(NO_ANSWER);
      assert.ok(!signal.aborted);
      onProgress({ ...NO_ANSWER, solvable: true, solution });
      assert.ok(signal.aborted);
      return { ...NO_ANSWER, solvable: true, solution };
    });
    assert.equal(plan, solution);
  });
});
