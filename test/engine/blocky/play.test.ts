import fc from 'fast-check';
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { newGameText, printBlock, printMove } from '../../../engine/blocky/file/print';
import { DEFAULT_SETTINGS } from '../../../engine/blocky/game';
import { playMatch } from '../../../engine/blocky/match';
import { computerMove, hintMove } from '../../../engine/blocky/players/computer';
import {
  currentPosition,
  describeStatus,
  isFinished,
  movesOn,
  refusalOf,
  replay,
  scoresOf,
  seatToMove,
  turnsLeft,
  winnersOf,
} from '../../../engine/blocky/position';
import { COMPUTER_MOVE, HINT } from '../../../app/blocky/jobs';
import { ROOT } from '../../support/cases';
import { holds } from '../../support/property';
import { anyGame, gameOf, HEADER, positionOf } from './support';

describe('Blocky: a game', () => {
  it('makes the same board, deal and smashes from a seed, for ever', () => {
    const text = newGameText({ depth: 3, seed: 7, turns: 5 }, ['human', 'expert']);
    assert.equal(
      text,
      `depth: 3
seed: 7
turns: 5
player: human perimeter r
player: expert perimeter y
board: ((b (b r r y) (r r b g) (b g y y)) ((y b g r) g (y r b b) g) ((g r y g) g g (y g b g)) ((y r g b) (b y r g) r (y r g r)))
`,
    );
    assert.deepEqual(gameOf(text.replace(/board.*/, '')), gameOf(text));
    assert.equal(
      printBlock(positionOf(`${text}smash 0\nsmash 3`).board),
      '(((y g g g) g (y b g r) b) ((y b g r) g (y r b b) g) ((g r y g) g g (y g b g)) (g (g b b b) (r b g g) b))',
    );
  });

  it('does not re-roll a smash that is put off', () => {
    assert.deepEqual(positionOf(`${HEADER}pass\npass\nsmash 0`).board, positionOf(`${HEADER}smash 0`).board);
  });

  it('follows turns and smashes', () => {
    const positions = replay(gameOf(`${HEADER}smash 0\npass\npass\npass`));
    assert.deepEqual(positions.slice(0, 4).map(seatToMove), [0, 1, 0, 1]);
    assert.deepEqual(
      positions.map((position) => `${turnsLeft(position, 0)}${turnsLeft(position, 1)}`),
      ['22', '12', '11', '01', '00'],
    );
    assert.deepEqual(positions.map(isFinished), [false, false, false, false, true]);
    assert.deepEqual(positions[2].canSmash, [false, true]);
    assert.deepEqual([movesOn(positions[1], [1]).length, movesOn(positions[2], [1]).length], [5, 4]);
  });

  it('shares a tied win, and has no winner before the end', () => {
    const text = 'turns: 1\nplayer: human blob r\nplayer: human blob g\nboard: (r g b y)\npass\n';
    assert.deepEqual(winnersOf(positionOf(text)), []);
    assert.equal(describeStatus(positionOf(`${text}pass`)), 'Players 1 and 2 share the win with 64 points!');
  });
});

describe('Blocky: computers', () => {
  it('make a legal move on their turn, the same each time', () => {
    const check = (game) => {
      const position = currentPosition(game);
      const move = computerMove(game);
      assert.equal(move === null, isFinished(position) || game.players[seatToMove(position)].kind === 'human');
      if (move) assert.equal(refusalOf(position, move), null);
      assert.deepEqual(computerMove(structuredClone(game)), move);
    };
    holds(fc.property(anyGame, check), 60);
  });

  it('random tries every move but pass, and smart never smashes or passes', () => {
    const kindsOf = (player) => {
      const games = Array.from({ length: 100 }, (_, seed) =>
        gameOf(`depth: 2\nseed: ${seed}\nplayer: ${player} blob r`),
      );
      return [...new Set(games.map((game) => computerMove(game).kind))].sort();
    };
    assert.deepEqual(kindsOf('random'), ['rotate-ccw', 'rotate-cw', 'smash', 'swap-h', 'swap-v']);
    assert.deepEqual(kindsOf('smart:0'), ['rotate-ccw', 'rotate-cw', 'swap-h', 'swap-v']);
  });

  it("the expert smashes a rival's blob, whatever the seed would draw", () => {
    for (const seed of [1, 2, 3, 4]) {
      const text = `depth: 3\nseed: ${seed}\nturns: 1\nplayer: human blob g\nplayer: expert blob r\nboard: (g b y b)\npass`;
      assert.equal(printMove(computerMove(gameOf(text))), 'smash 0');
    }
  });

  it('the expert beats smart:5, which beats random', () => {
    const settings = { ...DEFAULT_SETTINGS, depth: 3 };
    assert.ok(playMatch(['expert', 'smart:5'], settings, 4).boards[0] >= 3);
    assert.ok(playMatch(['smart:5', 'random'], settings, 20).boards[0] >= 16);
  });

  it('equal players split a match evenly, since goals stay with the seats', () => {
    const { wins, ties, boards } = playMatch(['smart:1', 'smart:1', 'smart:1'], DEFAULT_SETTINGS, 6);
    assert.deepEqual([wins, boards], [Array(3).fill(6 - ties / 3), [0, 0, 0]]);
  });

  it('answer as jobs in the built worker', async () => {
    const worker = new Worker(join(ROOT, 'dist', 'worker.js'));
    const ask = async ({ name }, input) => {
      worker.postMessage({ name, input });
      return (await once(worker, 'message'))[0];
    };
    try {
      const [mine, theirs] = [gameOf(HEADER), gameOf(`${HEADER}pass`)];
      assert.deepEqual(await ask(COMPUTER_MOVE, mine), { kind: 'done', value: null });
      assert.deepEqual(await ask(COMPUTER_MOVE, theirs), { kind: 'done', value: computerMove(theirs) });
      assert.deepEqual(await ask(HINT, mine), { kind: 'done', value: hintMove(mine) });
    } finally {
      await worker.terminate();
    }
  });

  it('a hint finds the move that joins two regions', () => {
    const text = 'depth: 2\nturns: 1\nplayer: human blob r\nboard: (r (b r r b) g g)\n';
    const move = printMove(hintMove(gameOf(text)));
    assert.deepEqual([scoresOf(positionOf(text)), scoresOf(positionOf(text + move))], [[4], [6]]);
  });
});
