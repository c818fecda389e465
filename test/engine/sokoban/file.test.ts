import assert from 'node:assert/strict';
import fc from 'fast-check';
import { applyEdits, textOf } from '../../../engine/common/text';
import { parseCollection } from '../../../engine/sokoban/file/parse';
import { holds } from '../../support/property';
import { levelOf } from './support';

const BOARD = '######\n#@ $.#\n######';
const each = (text, field) => parseCollection(text).levels.map((entry) => entry[field]);

describe('Sokoban: reading files', () => {
  for (const text of [
    '\uFEFF######\r\n#@ $.#  \r\n######\r\n',
    '__######_\r--#p_b.#\r  ######',
    '\t######\n\t#@\u00a0$.# ; a note\n\t######\t',
    '3(2#)|#@-$.#|6#|',
    `##########\n\n# Level 1\n${BOARD}\n*****`,
  ]) {
    it(`reads ${JSON.stringify(text)} as the clean board`, () =>
      assert.deepEqual(each(text, 'level'), [levelOf(BOARD)]));
  }

  it('tells inside floor from outside, and allows decoration', () => {
    assert.equal(levelOf(' #####\n##@$.#\n#*####\n###').ground, ' #######--.##.#######   ');
    assert.deepEqual(parseCollection('##*##\n*@$.#\n#####').problems, []);
    assert.equal(levelOf('*****\n*@$.*\n*****').height, 3);
  });

  for (const [text, titles] of [
    ['## 2\nB\n#4.\nB\n### 3 ###\nB', ['## 2', '#4.', '### 3 ###']],
    ['B\n\nTitle: One\nB\n\nTitle: Two\nB\n\nTitle: Three', ['One', 'Two', 'Three']],
    ['Title: All\n\nTitle: One\n\nB\n\nTitle: Two\n\nB\n\nTitle: Three\n\nB', ['One', 'Two', 'Three']],
    ['Title: All\n\nB\nTitle: One\n\nB', ['One', 'Level 2']],
    ['# by @me\nB', ['# by @me']],
    ['A\nB\n\nD\nB\n\nL1\nB', ['A', 'D', 'L1']],
    ['B\nSolution/Moves\nrR\n\nB', ['Level 1', 'Level 2']],
  ] as const) {
    it(`titles ${JSON.stringify(text)}`, () => {
      const collection = text.replace(/^B$/gm, () => BOARD);
      assert.deepEqual([each(collection, 'title'), parseCollection(collection).problems], [titles, []]);
    });
  }

  it('keeps a mistyped row in its level', () => {
    const { levels } = parseCollection(`######\n#    #\n#@$. x\n#    #\n######\n\nTwo\n${BOARD}`);
    assert.deepEqual(
      levels.map(({ title, problems }) => [title, problems[0]?.code]),
      [
        ['Level 1', 'unknown-tile'],
        ['Two', undefined],
      ],
    );
  });

  it('finds titles before and after boards', () => {
    const titles = (...parts) => each(parts.join('\n'), 'title');
    assert.deepEqual(titles('; Set', "; 44 'Duh!'", '', BOARD, '', 'Dull', BOARD, '', ':: note', BOARD), [
      "44 'Duh!'",
      'Dull',
      'Level 3',
    ]);
    assert.deepEqual(titles('Title: Set', '', BOARD, 'Title: A', '', BOARD, 'ID: 2', 'Title: B'), ['A', 'B']);
    assert.deepEqual(titles('Title: A', BOARD, '', 'Title: B', BOARD), ['A', 'B']);
    assert.deepEqual(titles('1', BOARD, '2', BOARD, 'Comment:', 'Hard', 'Comment-End:', BOARD), ['1', '2', 'Level 3']);
    assert.deepEqual(titles('Level: 1', BOARD), ['Level 1']);
  });

  it('gives authors and spans', () => {
    const text = `Author: Set\n\n; One\n${BOARD}\nAuthor: Guest\n\n${BOARD}`;
    assert.deepEqual(each(text, 'author'), ['Guest', 'Set']);
    const [{ span, boardSpan, titleSpan }] = parseCollection(text).levels;
    assert.deepEqual(
      [span, boardSpan, titleSpan].map((part) => textOf(text, part)),
      [`One\n${BOARD}\nAuthor: Guest`, BOARD, 'One'],
    );
  });

  it('keeps the solution after a board, and takes it for no title', () => {
    const text = `${BOARD}\nSolution:\nr\nR\n\n${BOARD}\n\nrR\n\n${BOARD}\nSolution: r`;
    assert.deepEqual(each(text, 'solution'), ['rR', 'rR', null]);
    assert.deepEqual(each(text, 'title'), ['Level 1', 'Level 2', 'Level 3']);
    assert.deepEqual(
      parseCollection(text).problems.map(({ code }) => code),
      ['unfinished-solution'],
    );
  });

  for (const [row, code, place, isFixable] of [
    ['#  $.#', 'no-player', '######', false],
    ['#@p$.#', 'two-players', 'p', true],
    ['#@   #', 'no-box', '######', false],
    ['#@$$.#', 'unequal-boxes', '######', false],
    ['#@x$.#', 'unknown-tile', 'x', true],
    ['#@\t$.#', 'unknown-tile', '\t', true],
    ['-@ $.#', 'open-wall', '-', true],
    ['#@ $.', 'open-wall', '.', false],
    ['#@2($.#', 'bad-run-length', '2', false],
    ['#@$.197#', 'level-too-large', '######', false],
    ['999(999(999#))', 'level-too-large', '9', false],
  ]) {
    it(`confines ${code} in ${JSON.stringify(row)} to its level`, () => {
      const text = `######\n${row}\n######\n\n${BOARD}`;
      const { levels, problems } = parseCollection(text);
      assert.deepEqual(
        problems.map((problem) => [problem.code, textOf(text, problem.span)]),
        [[code, place]],
      );
      assert.deepEqual(
        levels.map(({ level }) => level),
        [null, levelOf(BOARD)],
      );
      assert.equal(problems[0].fixes.length > 0, isFixable);
      if (isFixable) assert.deepEqual(parseCollection(applyEdits(text, problems[0].fixes[0].edits)).problems, []);
    });
  }

  it('takes 200 by 200 tiles, warns of a box that is cut off, and says when there is no level', () => {
    assert.equal(levelOf('200#|#@$.195-#|197(#198-#|)200#').ground.length, 40_000);
    assert.equal(parseCollection('6#|#@.#$#|6#').problems[0].code, 'cut-off');
    assert.equal(parseCollection('Hello').problems[0].code, 'no-levels');
  });

  it('keeps its spans inside any text', () => {
    const piece = fc.constantFrom(...'###@$.*+ -\n\n\t|()203rR;:😀', 'Title: a', 'Solution', BOARD);
    const property = fc.property(fc.array(piece, { size: 'medium' }), (pieces) => {
      const text = pieces.join('');
      const { levels, problems } = parseCollection(text);
      for (const { span } of [...levels, ...problems])
        assert.ok(0 <= span.start && span.start <= span.end && span.end <= text.length);
      for (const entry of levels)
        assert.equal(
          entry.level === null,
          entry.problems.some((p) => p.severity === 'error'),
        );
    });
    holds(property, 1000);
  });
});
