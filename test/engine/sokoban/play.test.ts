import assert from 'node:assert/strict';
import fc from 'fast-check';
import { poseAt } from '../../../art/sokoban/motion';
import { cellAt } from '../../../engine/common/grid';
import { movesTowards, startGame, stepAll, undoPush } from '../../../engine/sokoban/game';
import { hintOnPlan } from '../../../engine/sokoban/hint';
import { boardRows } from '../../../engine/sokoban/level';
import { describeBoard, narrate } from '../../../engine/sokoban/narrate';
import { bestOf, byLevel, readSolution, writeSolution } from '../../../engine/sokoban/saved';
import { levelKey } from '../../../engine/sokoban/score';
import { Tape } from '../../../engine/sokoban/tape';
import { holds } from '../../support/property';
import { levelOf, randomLevel } from './support';

const level = levelOf('7#|#-----#|#-@$-.#|#-----#|7#');
const after = (moves, on = level) => stepAll(on, startGame(on), moves);

describe('Sokoban: help in play', () => {
  it('keeps to a plan however the player walks, and drops it after another push', () => {
    assert.deepEqual(hintOnPlan(level, after('udru'), 'RR'), {
      kind: 'push',
      message: 'Push the box at row 3, column 5 Right. You can win in 1 push.',
      box: cellAt(level, 4, 2),
      direction: 'Right',
      moves: 'dR',
    });
    assert.equal(hintOnPlan(level, after('urd'), 'RR'), null);
    assert.equal(hintOnPlan(level, after(''), ''), null);
  });

  it('pushes only a box that is next to the player when it is pointed at', () => {
    const towards = (moves, x, y) => movesTowards(level, after(moves), cellAt(level, x, y));
    assert.deepEqual(
      [towards('', 3, 2), towards('l', 3, 2), towards('', 4, 2), towards('', 0, 0)],
      ['r', null, 'urrd', null],
    );
  });

  it('takes back a push with the walk after it', () => {
    assert.deepEqual([undoPush(level, after('udrul')).moves, undoPush(level, after('u')).moves], ['ud', 'u']);
  });

  it('tells a screen reader what happened', () => {
    assert.equal(
      narrate(level, after(''), after('r')),
      'Pushed Right. You are at row 3, column 4. Up: floor. Right: box. Down: floor. Left: floor.',
    );
    assert.match(narrate(level, after('ul'), after('')), /^Took back 2 moves\./);
    assert.equal(
      describeBoard(level, level.start),
      'A board of 5 rows and 7 columns. Boxes to move: row 3, column 4. Free storage: row 3, column 6.',
    );
  });

  it('winds a tape to any moment, in any order', () => {
    const letters = fc.string({ unit: fc.constantFrom(...'lurd'), size: 'medium' });
    holds(
      fc.property(fc.nat(), letters, fc.array(fc.nat()), (seed, tried, stops) => {
        const level = randomLevel(seed);
        const tape = new Tape(level, after(tried, level).moves);
        for (const moves of stops.map((stop) => stop % (tape.moves.length + 1))) {
          const { player, boxes, pushes } = after(tape.moves.slice(0, moves), level);
          assert.deepEqual(tape.at(moves), { player, boxes, pushes, moves });
        }
      }),
    );
  });

  it('slides the player and the box between tiles', () => {
    const { player, pushed } = poseAt(new Tape(level, 'RR'), 1.25);
    assert.deepEqual([player.x, pushed.at.x], [3.75, 4.75]);
  });
});

describe('Sokoban: saved solutions', () => {
  const record = { format: 'kodable-sokoban-solution', version: 1, level: '0123456789abcdef', moves: 'udRR' };

  it('keeps its format', () => {
    assert.deepEqual(JSON.parse(writeSolution(record)), record);
    assert.deepEqual(readSolution(`\uFEFF${JSON.stringify(record)}\r\n`).value, { level: record.level, moves: 'udRR' });
  });

  it('tells a newer record from a damaged one', () => {
    const changed = [{ version: 2 }, { level: '__proto__' }, { moves: '9R' }, { moves: 4 }, { format: 'other' }];
    assert.deepEqual(
      [...changed.map((change) => JSON.stringify({ ...record, ...change })), '', '{"for', 'null'].map(
        (text) => readSolution(text).problem.code,
      ),
      ['newer-solution', ...Array(7).fill('damaged-solution')],
    );
  });

  it('takes the best of those that really win', () => {
    const saved = ['ududRR', 'R', 'udRR', 'lll'].map((moves) => ({ level: record.level, moves }));
    assert.equal(bestOf(level, byLevel(saved)[record.level]), 'udRR');
    assert.equal(bestOf(level, ['R']), null);
  });

  it('names a level by the 64-bit FNV-1a of its rows', () => {
    holds(
      fc.property(fc.nat(), (seed) => {
        const level = randomLevel(seed);
        const hash = Buffer.from(boardRows(level).join('\n')).reduce(
          (hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n),
          0xcbf29ce484222325n,
        );
        assert.equal(levelKey(level), hash.toString(16).padStart(16, '0'));
      }),
    );
  });
});
