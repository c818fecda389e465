import assert from 'node:assert/strict';
import {
  describeAnswer,
  explainRun,
  explainUnsolvable,
  limitProblems,
  limitVerdict,
  parLabel,
  parseMap,
  parText,
  run,
  whyUnsolvable,
} from '../../../engine/kodable';
import { mapOf, programOf } from '../../support/cases';

describe('Why a map or a program does not win', () => {
  const NO_STOP = "the ball can't stop to turn towards";
  for (const [rows, why] of [
    ['*@---t*\n***b***', `${NO_STOP} the star at row 2, column 4. Add a coloured tile above it.`],
    ['@---\n*-**\n*-t*', `${NO_STOP} the flag at row 3, column 3. Add a coloured tile at row 1, column 2.`],
    [
      '@b-\n*t*',
      `${NO_STOP} the flag at row 2, column 2. Move the star at row 1, column 2, and put a coloured tile there.`,
    ],
    ['@p-t\n*-**\n*--*\n*-*b', 'the star at row 4, column 4 is cut off.'],
  ]) {
    it(`says that ${why}`, () => {
      const map = mapOf(rows);
      assert.equal(explainUnsolvable(map, whyUnsolvable(map)), `This map can't be won: ${why}`);
    });
  }

  it('asks for more moves only while there are boxes left', () => {
    const map = mapOf('// boxes: 3\n@-*\n*b*\n*-t');
    const say = (text) => explainRun(map, run(map, programOf(text))).message;
    assert.match(say('Right Left'), /Add more moves/);
    assert.match(say('Right Left Right'), /no boxes left, so change what you have\.$/);
  });
});

describe('Par in words', () => {
  it('is a range until it is proved', () => {
    const par = { atLeast: 41, boxes: 47, optimal: false };
    assert.deepEqual([parText(par), parLabel({ par })], ['par 41–47', '41–47']);
    assert.match(describeAnswer(par), /^47 boxes\..* at least 41\.$/);
    assert.equal(parText({ atLeast: 47, boxes: 47, optimal: true }), 'par 47');
  });
});

describe('A box limit, against a par that is not proved', () => {
  const { map, layout } = parseMap('// boxes: 5\n@-t');
  const between = (atLeast: number, boxes: number) => ({ atLeast, boxes, optimal: false });

  it('is settled by either bound', () =>
    assert.deepEqual(
      [between(4, 5), between(5, 6), between(6, 9), null].map((par) => limitVerdict(map, par)),
      ['winnable', 'undecided', 'over-limit', 'undecided'],
    ));

  it('is raised to what is known to win', () => {
    const [{ message, fixes }] = limitProblems(map, layout, between(6, 9));
    assert.match(message, /within 5 boxes: a program needs at least 6\./);
    assert.equal(fixes[0].edits[0].newText, '// boxes: 9');
  });
});
