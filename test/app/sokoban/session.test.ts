import assert from 'node:assert/strict';
import { setImmediate as settle } from 'node:timers/promises';
import { JobCancelled } from '../../../app/common/jobs';
import { followed, indexOf } from '../../../app/sokoban/levels';
import { readPasted, recordingOfWin } from '../../../app/sokoban/recording';
import { Session } from '../../../app/sokoban/session';
import { NO_ANSWER, parseCollection, startGame, stepAll } from '../../../engine/sokoban';
import { CORNER, YARD } from './levels';

const FOUND = { ...NO_ANSWER, solvable: true, solution: 'RR', pushes: 2, moves: 2 };

/** A session whose searches end when the test says. */
function start() {
  const [searches, wins] = [[], []];
  const run = (_, input, options) =>
    new Promise<never>((resolve, reject) => {
      searches.push({ ...options, resolve, reject });
      options.signal.addEventListener('abort', () => reject(new JobCancelled()));
    });
  const session = new Session(
    CORNER,
    { game: startGame(CORNER), plan: '', toBeat: null, recording: null },
    {
      jobs: { run },
      seconds: () => 1,
      best: () => null,
      onWin: (moves) => wins.push(moves),
      onChange() {},
      copy: async () => {},
      paste: async () => 'RR',
    },
  );
  const move = (moves) => session.change((level, game) => stepAll(level, game, moves));
  return { session, searches, wins, move };
}

describe('a Sokoban level in play', () => {
  it('keeps a hint while the player walks, and follows it only once', async () => {
    const { session, searches, wins, move } = start();
    session.askHint();
    searches[0].resolve(FOUND);
    await settle();
    move('u');
    session.followHint();
    session.followHint();
    assert.deepEqual([session.state.game.moves, session.state.hint, wins], ['udR', null, []]);
    move('R');
    assert.deepEqual(wins, ['udRR']);
  });

  it('drops the search for a hint at a move, but not that for a solution', async () => {
    const { session, searches, move } = start();
    session.askHint();
    move('u');
    await settle();
    assert.deepEqual([searches[0].signal.aborted, session.state.search, session.state.note], [true, null, null]);
    session.solve();
    move('d');
    assert.ok(!searches[1].signal.aborted);
  });

  it('runs only the newest search, which gives its best so far when it is stopped', async () => {
    const { session, searches } = start();
    session.askHint();
    session.solve();
    await settle();
    assert.ok(searches[0].signal.aborted);
    searches[1].onProgress(FOUND);
    session.state.search.stop();
    await settle();
    assert.deepEqual([session.state.search, session.state.recording.moves], [null, 'RR']);
    assert.match(session.state.recording.note.message, /Not proved the fewest/);
  });

  it('says that a search failed', async () => {
    const { session, searches } = start();
    session.solve();
    searches[0].reject(new Error('No memory.'));
    await settle();
    assert.deepEqual([session.state.search, session.state.note], [null, { tone: 'bad', message: 'No memory.' }]);
  });

  it('drops its search and a late paste when the player has left', async () => {
    const { session, searches } = start();
    session.askHint();
    session.paste();
    session.dispose();
    await settle();
    assert.deepEqual([searches[0].signal.aborted, session.state.recording], [true, null]);
  });

  it("leaves the rest of one's own moves to redo, but not the rest of an answer", () => {
    const undone = (['own', 'solver'] as const).map((source) => {
      const { session } = start();
      session.takeOver(recordingOfWin(source, 'RR', 'It'), 1);
      return session.state.game.undone;
    });
    assert.deepEqual(undone, ['R', '']);
  });
});

describe('pasted Sokoban moves', () => {
  for (const [text, moves, tone, message] of [
    ['rx', '', 'bad', /"x" isn't a move\./],
    ['uu', 'u', 'bad', /^The 2nd move can't go Up/],
    [' ', '', 'plain', /^There is nothing to paste/],
    ['r', 'R', 'plain', /^The pasted moves end after 1 push and 1 move/],
    ['Solution: 2R', 'RR', 'good', /^The pasted moves win in 2 pushes and 2 moves\.$/],
  ] as const) {
    it(`reads "${text}"`, () => {
      const pasted = readPasted(CORNER, text);
      assert.deepEqual([pasted.moves, pasted.note.tone], [moves, tone]);
      assert.match(pasted.note.message, message);
    });
  }
});

describe('the Sokoban level that is shown', () => {
  const { levels } = parseCollection(YARD);

  it('is the one with the number, or at the cursor', () => {
    const places = [{ number: 3 }, { offset: 0 }, { offset: YARD.indexOf('@$$') }];
    assert.deepEqual(
      places.map((place) => indexOf(levels, { uri: '', action: 'play', ...place })),
      [2, 0, 1],
    );
  });

  it('stays the same while levels come and go above it', () => {
    assert.deepEqual([followed(2, levels, levels.slice(1)), followed(1, levels.slice(1), levels)], [1, 2]);
  });
});
