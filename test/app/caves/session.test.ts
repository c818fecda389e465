import assert from 'node:assert/strict';
import { Session } from '../../../app/caves/session';
import { parseCave } from '../../../engine/caves/cave/parse';
import { Game } from '../../../engine/caves/game/game';
import { describeSurroundings } from '../../../engine/caves/game/surroundings';

const FIELD = '9 3\nS D D D D D D D D\nD D * D D D D D D\nD D D D D D D D E';

const sessionOf = (text = FIELD) => new Session(new Game(parseCave(text).cave), { title: '', tip: null, level: null });

function wait(session, milliseconds) {
  for (let passed = 0; passed < milliseconds; passed += 15) session.advance(15);
}

describe('Caves: a game in real time', () => {
  it('waits for the first key', () => {
    const session = sessionOf();
    wait(session, 600);
    assert.equal(session.game.ticks, 0);
  });

  it('takes one step for a tap between two frames, and turns to it at once', () => {
    const session = sessionOf();
    session.press('Right');
    session.release('Right');
    assert.equal(session.gaze, 'Right');
    wait(session, 600);
    assert.deepEqual([session.game.ticks, session.game.player], [10, 1]);
  });

  it('steers by the newest held key, and then by the one still held', () => {
    const session = sessionOf();
    session.press('Right');
    wait(session, 360);
    session.press('Down');
    wait(session, 180);
    session.release('Down');
    wait(session, 360);
    assert.equal(session.game.player, 9 + 4);
  });

  it('stops the clock and forgets held keys in a pause', () => {
    const session = sessionOf();
    session.press('Right');
    wait(session, 180);
    session.pause();
    wait(session, 900);
    session.resume();
    wait(session, 360);
    assert.deepEqual([session.game.ticks, session.game.player], [9, 1]);
  });

  it('does not race to catch up after a stall', () => {
    const session = sessionOf();
    session.resume();
    session.advance(5000);
    assert.equal(session.game.ticks, 1);
  });

  it('glides from tile to tile', () => {
    const session = sessionOf();
    session.press('Right');
    wait(session, 270);
    assert.deepEqual(session.motion.cornerOf(1, session.now), { x: 0.5, y: 0 });
  });

  it('ends once, says why, and comes to rest', () => {
    const session = sessionOf('2 3\n@ E\nP D\nS D');
    let ends = 0;
    session.onEnd = () => ends++;
    session.resume();
    wait(session, 900);
    assert.deepEqual([ends, session.verdict, session.isMoving], [1, 'A boulder fell on you.', false]);
  });

  it('puts the surroundings into words', () => {
    assert.equal(
      describeSurroundings(sessionOf('3 3\nG W *\nD D S\nE D @').game),
      'You are at row 2, column 3. Up: diamond. Right: titanium wall. Down: boulder. Left: dirt. ' +
        'Diamond: 1 up. Exit: 2 left and 1 down. Frog: 2 left and 1 up.',
    );
  });
});
