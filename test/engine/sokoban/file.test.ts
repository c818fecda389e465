import assert from 'node:assert/strict';
import fc from 'fast-check';
import { applyEdits, textOf } from '../../../engine/common/text';
import { parseCollection } from '../../../engine/sokoban/file/parse';
import { levelKey } from '../../../engine/sokoban/score';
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
    ['B\n; 1\n\nB\n; 2\n\nB\n; 3\n', ['1', '2', '3']],
    ['; My set\n\nB\n; One\nAuthor: A\n\nB\n; Two\n; It is hard.', ['One', 'Two']],
    ['; My set\n\nB\n; 1', ['1']],
    ['My set\n\nB\n\n; 1\n\nB\n\n; 2', ['1', '2']],
    ['B\nOne\nB\nTwo', ['One', 'Two']],
    ['; 1\n\nB\n; 2\n\nB\n; 3\n\nB', ['1', '2', '3']],
    ['; One\n\nB\n; Two\n\nB', ['One', 'Two']],
    ['; One\n\nB\n; Easy\n\n; Two\n\nB\n; Hard', ['One', 'Two']],
    ['; One\n\nB\n; Push it to the right.', ['One']],
    ['One\n\nB\nA hard one\n\nB', ['One', 'Level 2']],
    ['; 1\n\nB\n; Tricky\n\nB', ['1', 'Level 2']],
    ['B\nTitle: One\nMade on a train\nIn the rain\n\nB', ['One', 'Level 2']],
    ['B\nTitle: One\n\nI made this on a train.\n\nB', ['One', 'Level 2']],
    ['One\n\nB\n\nMade on a train\nIn the rain\n\nB', ['One', 'Level 2']],
    ['B\n\nComment: made on a train\nIn the rain\n\nB', ['Level 1', 'Level 2']],
    ['B\nComment:\nOld\nComment-End:\nTwo\nComment:\nNew\nComment-End:\nB', ['Level 1', 'Two']],
    ['Description: Some levels\nFor you\n\nB', ['Level 1']],
    ["; 1\n; Push it right.\n\nB\n\n; 2\n'Name'\n\nB", ['1', "'Name'"]],
    ['Title: A\nB\nTitle: C\nB', ['A', 'C']],
    ['Title: A\n\nB\n\nB\n\nTitle: C\n\nB\n\nTitle: D\n\nB', ['A', 'Level 2', 'C', 'D']],
    ['B\n\n[R]*\n\nB', ['Level 1', 'Level 2']],
    ['B\n\nSaved game\nr\n\nB\nSnapshot 2: r*\n\nB\n\nMy try\nr\n\nB\nr', ['Level 1', 'Level 2', 'Level 3', 'Level 4']],
    ['B\n\nSolution\nrR\nFound by hand\n\nB', ['Level 1', 'Level 2']],
    ['B\n\n; Solution:\n; r\n; R\n\nB', ['Level 1', 'Level 2']],
    ['B\n\n[lll]rr\n\nSnapshot\n\nB', ['Level 1', 'Snapshot']],
    ['-----\nB\n------\nB\n---\n-2-\nB\n-----', ['Level 1', 'Level 2', '-2-']],
  ] as const) {
    it(`titles ${JSON.stringify(text)}`, () => {
      const collection = text.replace(/^B$/gm, () => BOARD);
      assert.deepEqual([each(collection, 'title'), parseCollection(collection).problems], [titles, []]);
    });
  }

  for (const [text, authors] of [
    ['; 1\nAuthor: A\n\nB\n\n; 2\nAuthor: C\n\nB\n\n; 3\n\nB', ['A', 'C', null]],
    ['One\nAuthor: A\n\nB\n\nTwo\nAuthor: C\n\nB\n\nThree\n\nB', ['A', 'C', null]],
    ['; 1\nAuthor: A\nB\n\n; 2\nB', ['A', null]],
    ['1\nB\n2\nAuthor: C\nB', [null, 'C']],
    ['Title: One\n\nB\nAuthor: A\n\nTitle: Two\n\nB', ['A', null]],
    ['Title: All\nAuthor: Set\n\nAuthor: A\nTitle: One\n\nB\n\nTitle: Two\n\nB', ['A', 'Set']],
    ['Title: One\nAuthor: A\nB\n\nTitle: Two\nB', ['A', null]],
    ['B\nTitle: One\n\nAuthor: C\nB\nTitle: Two', [null, 'C']],
    ['B\n\nAuthor: A\n\nTwo\n\nB', ['A', null]],
    ['B\n; 1\nAuthor: A\n\nB\n; 2', ['A', null]],
    ['My set\nAuthor: Set\n\nB\n\nSolution\nrR\nAuthor: Player\n\nB', ['Set', 'Set']],
    ['Author: Set\n; 1\nB\n\n; 2\nB', ['Set', 'Set']],
  ] as const) {
    it(`credits ${JSON.stringify(text)}`, () =>
      assert.deepEqual(
        each(
          text.replace(/^B$/gm, () => BOARD),
          'author',
        ),
        authors,
      ));
  }

  it('takes a saved game that wins as a solution, whatever its marks', () =>
    assert.deepEqual(each(`${BOARD}\nSaved game: r\n\n[r]*\nR`, 'solution'), ['rR']));

  it('keeps a row of floor in its board, and the key of the room that is played', () => {
    for (const [text, height] of [
      [`${BOARD}\n------\n###\n#*#\n###`, 7],
      [`###\n#*#\n###\n_\n6-\n${BOARD}`, 8],
      [`${BOARD}\n-\n###`, 5],
    ] as const) {
      const { levels, problems } = parseCollection(text);
      assert.deepEqual([levels.map((entry) => entry.height), problems], [[height], []]);
      assert.equal(levelKey(levels[0].level), levelKey(levelOf(BOARD)));
    }
    assert.deepEqual(each('#####\n#@$.#\n-----\n#$ .#\n#####', 'height'), [5]);
    assert.deepEqual(each('*****\n-----\n*****\n*@$.*\n*****', 'height'), [3]);
  });

  it('refuses more than 100,000 levels', () => {
    const { levels, problems } = parseCollection('#@#\n\n'.repeat(100_001));
    assert.deepEqual([levels, problems[0].code, problems[0].span.start], [[], 'file-too-large', 500_000]);
  });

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
    const piece = fc.constantFrom(
      ...'###@$.*+ -\n\n\t|()203rR;:😀',
      'Title: a',
      'Solution',
      '[',
      'Author: b',
      'Comment:',
      'Comment-End:',
      BOARD,
    );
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

describe('Sokoban: reading XML', () => {
  const ROWS = BOARD.replace(/.+/g, (row) => `  <L>${row}</L>`);
  const XML = `<?xml version="1.0" encoding="ISO-8859-1"?>
<SokobanLevels><Title>Nuts &amp; 😀</Title><Description>\n#####\n#@$.#\n</Description>
<LevelCollection Copyright="Zoë">
<Level Id="One">\n${ROWS}\n</Level>
<Level Copyright="Guest">\n${ROWS}\n<L/></Level>
</LevelCollection></SokobanLevels>`;
  const places = (text) => parseCollection(text).problems.map(({ code, span }) => [code, textOf(text, span)]);

  it('gives the same levels as text does, however it is saved', () => {
    for (const text of [
      XML,
      `\uFEFF\r\n${XML.replaceAll('\n', '\r\n')}`,
      XML.replace('#@ $.#', () => '&#35;@ <![CDATA[$]]>.#'),
    ]) {
      const { title, author, levels, problems } = parseCollection(text);
      assert.deepEqual([title, author, problems], ['Nuts & 😀', 'Zoë', []]);
      assert.deepEqual(
        levels.map((entry) => [entry.title, entry.author, entry.level]),
        [
          ['One', 'Zoë', levelOf(BOARD)],
          ['Level 2', 'Guest', levelOf(BOARD)],
        ],
      );
    }
  });

  it('puts a problem and its fix on the tile, and offers no fix in an escaped row', () => {
    const text = XML.replace('#@ ', '#@x');
    assert.deepEqual(places(text), [['unknown-tile', 'x']]);
    assert.equal(applyEdits(text, parseCollection(text).problems[0].fixes[0].edits), XML);
    assert.deepEqual(parseCollection(XML.replace('#@ ', '&#35;@x')).problems[0].fixes, []);
  });

  it('says where and how it is damaged', () => {
    const text = XML.replace('.#</L>', '.#');
    const [{ code, message, span }] = parseCollection(text).problems;
    assert.deepEqual([code, span.start], ['bad-xml', text.indexOf('</Level>')]);
    assert.match(message, /Close it with <\/L>/);
    assert.match(parseCollection(XML.replace('&amp;', '&')).problems[0].message, /&amp;/);
    assert.equal(places(`<SokobanLevels>${'<a>'.repeat(100_000)}`)[0][0], 'bad-xml');
    assert.equal(places('<SokobanLevels/>')[0][0], 'no-levels');
    assert.deepEqual(places(XML.replace('ë', '\uFFFD')), [['wrong-encoding', '\uFFFD']]);
    assert.deepEqual(places(XML.replace(ROWS, ''))[0], ['no-player', '<Level']);
  });

  it('has a problem inside the text wherever it is cut short', () => {
    for (let end = 5; end < XML.length; end++) {
      const [{ span }] = parseCollection(XML.slice(0, end)).problems;
      assert.ok(span.start <= span.end && span.end <= end);
    }
  });
});
