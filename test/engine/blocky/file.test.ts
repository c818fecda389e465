import fc from 'fast-check';
import assert from 'node:assert/strict';
import { editGame, undoToHumanTurn } from '../../../engine/blocky/file/edits';
import { parseGame } from '../../../engine/blocky/file/parse';
import { printGame } from '../../../engine/blocky/file/print';
import { applyEdits, textOf } from '../../../engine/common/text';
import { holds } from '../../support/property';
import { anyGame, gameOf, HEADER } from './support';

const SOLO = 'player: human blob r\n';

describe('Blocky: files', () => {
  it('gives the same game after printing and parsing', () => {
    holds(
      fc.property(anyGame, (game) => assert.deepEqual(gameOf(printGame(game)), game)),
      100,
    );
  });

  it('reads a comma after a level of smart, and gives the range for a level that is too high', () => {
    assert.deepEqual(gameOf('player: smart:3, blob, r'), gameOf('player: smart:3 blob r'));
    assert.doesNotMatch(parseGame('player: smart:6 blob r').problems[0].message, /Did you mean/);
  });

  it('has defaults', () => {
    const { depth, seed, turns } = gameOf(SOLO);
    assert.deepEqual([depth, seed, turns], [4, 1, 5]);
  });

  it('reads a file as people type it', () => {
    const untidy =
      '\ufeff// mine\r\n  Depth = 2\r\nseed 7\rturns:2 // short\n\nplayer:\thuman, blob, RED\n' +
      'player: smart: 3 perimeter b\nboard:\n (r g\n  (b,y,r,r)\n y)\nRotate–CW\u00a02//go\nswap-h ROOT';
    assert.deepEqual(gameOf(untidy), gameOf(`${HEADER}rotate-cw 2\nswap-h root\n`));
  });

  it('says what each word is', () => {
    const { tokens } = parseGame(`depth: 2 // small\n${SOLO}swap-h root`);
    const kinds = 'setting number comment setting player goal colour move path';
    assert.equal(tokens.map(({ kind }) => kind).join(' '), kinds);
  });

  // The text, its one problem, the text that it marks, and the text after the first fix.
  const cases = [
    ['', 'no-players', '', SOLO],
    [`${SOLO}dept: 2`, 'unknown-setting', 'dept', `${SOLO}depth: 2`],
    [`${SOLO}Depth: 2`, 'spelling', 'Depth', `${SOLO}depth: 2`],
    [`${SOLO}depth = 2`, 'spelling', 'depth', `${SOLO}depth: 2`],
    [`${SOLO}depth: 9`, 'bad-number', '9', `${SOLO}depth: 6`],
    [`${SOLO}seed: 1,000`, 'bad-number', '1,000'],
    [`${SOLO}seed: 1\nseed: 2`, 'repeated-setting', 'seed: 2', `${SOLO}seed: 1\n`],
    [`${SOLO}pass\nseed: 2\n`, 'late-setting', 'seed: 2', `${SOLO}seed: 2\npass\n`],
    ['player: human', 'incomplete-player', 'player: human', 'player: human blob r'],
    ['player: exprt blob r', 'unknown-player', 'exprt', 'player: expert blob r'],
    ['player: human blub r', 'unknown-goal', 'blub', 'player: human blob r'],
    ['player: human blob p', 'unknown-colour', 'p'],
    [SOLO + SOLO, 'colour-taken', 'r', `${SOLO}player: human blob g\n`],
    [[...'rgbyr'].map((colour) => `player: human blob ${colour}\n`).join(''), 'too-many-players', SOLO.trim()],
    [`${SOLO}board:`, 'missing-board', 'board:', SOLO],
    [`${SOLO}board: (r g b)`, 'not-four-blocks', '(r g b)'],
    [`${SOLO}board: (r g b y\npass`, 'missing-bracket', '(', `${SOLO}board: (r g b y)\npass`],
    [`${SOLO}board: ${'('.repeat(50_000)}`, 'board-too-deep', '('],
    [
      `${SOLO}depth: 2\nboard: (((r r r r) r r r) r r r)`,
      'board-too-deep',
      '(',
      `${SOLO}depth: 3\nboard: (((r r r r) r r r) r r r)`,
    ],
    [`${HEADER}smahs 0`, 'unknown-move', 'smahs', `${HEADER}smash 0`],
    [`${HEADER}rotate cw 0`, 'unknown-move', 'rotate cw', `${HEADER}rotate-cw 0`],
    [`${HEADER}swap-h`, 'missing-path', 'swap-h', `${HEADER}swap-h root`],
    [`${HEADER}swap-h 21`, 'bad-path', '21', `${HEADER}swap-h 2.1`],
    [`${HEADER}swap-h 4`, 'bad-path', '4'],
    [`${HEADER}pass 2`, 'left-over', '2', `${HEADER}pass // 2`],
    [`${HEADER}swap-h 0.1`, 'no-such-block', 'swap-h 0.1', `${HEADER}swap-h 0`],
    [`${HEADER}smash root`, 'smash-root', 'smash root', HEADER],
    [`${HEADER}smash 2.1`, 'smash-unit-cell', 'smash 2.1', HEADER],
    [`${HEADER}smash 0\nsmash 1\nsmash 3`, 'smash-used', 'smash 3', `${HEADER}smash 0\nsmash 1\n`],
    [HEADER + 'pass\n'.repeat(5), 'game-over', 'pass', HEADER + 'pass\n'.repeat(4)],
    ['pass\n'.repeat(100_001), 'too-long', ''],
  ];
  for (const [text, code, marked, fixed] of cases) {
    it(`${code}: ${JSON.stringify(text.slice(-20))}`, () => {
      const { problems } = parseGame(text);
      assert.deepEqual(
        problems.map((problem) => [problem.code, textOf(text, problem.span)]),
        [[code, marked]],
      );
      if (fixed === undefined) return;
      assert.equal(applyEdits(text, problems[0].fixes[0].edits), fixed);
      assert.deepEqual(parseGame(fixed).problems, []);
    });
  }

  it('marks every illegal move, and keeps the moves before the first', () => {
    const { game, problems } = parseGame(`${HEADER}pass\nsmash root\npass\nswap-h 0.0`);
    assert.deepEqual(
      problems.map(({ code }) => code),
      ['smash-root', 'no-such-block'],
    );
    assert.deepEqual(game.moves, [{ kind: 'pass' }]);
  });

  it('never fails on a damaged file', () => {
    const check = (game, from, length, scrap) => {
      const clean = printGame(game);
      const text = clean.slice(0, from % clean.length) + scrap + clean.slice((from % clean.length) + length);
      const parsed = parseGame(text);
      assert.ok(parsed.game || !parsed.isValid);
      for (const { span } of parsed.problems) assert.ok(span.start <= span.end && span.end <= text.length);
    };
    holds(fc.property(anyGame, fc.nat(), fc.nat(20), fc.constantFrom('', '(', ')', '\n', ':', ' x ', '//'), check));
  });
});

describe('Blocky: edits', () => {
  const undone = (text) => {
    const undo = undoToHumanTurn(text, parseGame(text));
    return undo && applyEdits(text, undo.edits);
  };

  it("appends a move on a line of its own, with the file's line ends", () => {
    const text = 'player: human blob r\r\n// go';
    assert.equal(
      applyEdits(text, editGame(text, { basis: text, change: [{ kind: 'swap-h', path: [2, 1] }] })),
      `${text}\r\nswap-h 2.1\r\n`,
    );
  });

  it('undoes to the last human turn, and keeps comments', () => {
    assert.equal(undone(`${HEADER}pass\nswap-h 2\nswap-v 2 // hmm\npass\n`), `${HEADER}pass\nswap-h 2\n// hmm\n`);
    assert.equal(undone(`${HEADER}pass\nswap-h 2\nswap-v 2\n`), `${HEADER}pass\nswap-h 2\n`);
    assert.equal(undone(`player: random blob g\n${SOLO}pass\n`), null);
  });

  it('undoes one move among computers', () => {
    assert.equal(undone('player: random blob g\npass\nswap-h root\n'), 'player: random blob g\npass\n');
  });
});
