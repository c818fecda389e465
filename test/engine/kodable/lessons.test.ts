import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ALL_BUT, KNOWN_WITH } from '../../../engine/kodable/generator/proof';
import { lessonResultOf } from '../../../engine/kodable/course/result';
import { parseMap } from '../../../engine/kodable/map/parse';
import { parseProgram } from '../../../engine/kodable/program/parse';
import { printProgram } from '../../../engine/kodable/program/print';
import { isWin, run } from '../../../engine/kodable/run/run';
import { solve } from '../../../engine/kodable/solver/solve';
import { CHAPTERS, LESSONS } from '../../support/built-in-course';
import { ROOT } from '../../support/cases';

const FOLDER = join(ROOT, 'examples', 'lessons');
const read = (name) => readFileSync(join(FOLDER, name), 'utf8');

/** No lesson of a chapter can be won, within its box limit, without each of these. */
const IDEAS = [['sequence'], ['conditional'], ['loop'], ['function'], ['conditional', 'loop', 'function']] as const;
const LATER_WORDS = { sequence: /Cond|Loop|Function/, conditional: /Loop|Function/, loop: /Function/ };

describe('the course', () => {
  it('lists every file that ships, in order', () => {
    assert.ok(LESSONS.length >= 24);
    assert.deepEqual(
      readdirSync(FOLDER).sort(),
      LESSONS.flatMap((lesson) => [`${lesson}.kdbl`, `${lesson}.map`]).concat('course.json'),
    );
  });

  for (const [index, { lessons }] of CHAPTERS.entries()) {
    const ideas = IDEAS[index];
    for (const lesson of lessons) {
      it(`${lesson} can be won within its limit, and needs: ${ideas.join(', ')}`, () => {
        const { map, problems } = parseMap(read(`${lesson}.map`));
        assert.deepEqual(problems, []);
        assert.ok(map.title && map.boxLimit);

        const starter = parseProgram(read(`${lesson}.kdbl`));
        assert.deepEqual(starter.problems, []);
        assert.match(read(`${lesson}.kdbl`), /^\/\/ /m);
        assert.ok(!isWin(run(map, starter).outcome), 'the starter wins already');

        const newest = ideas.at(-1);
        const [known, shortest] = [solve(map, { allow: KNOWN_WITH[newest] }), solve(map)];
        assert.ok(known.kind === 'solved' && shortest.kind === 'solved' && shortest.optimal);
        assert.equal(run(map, known.program).outcome, 'won');
        assert.equal(known.boxes, shortest.boxes, 'par needs a later idea');
        if (newest !== 'function') assert.doesNotMatch(printProgram(shortest.program), LATER_WORDS[newest]);

        for (const idea of ideas) {
          if (idea === 'sequence') continue;
          const without = solve(map, { allow: ALL_BUT[idea] });
          const isTooLong = without.kind === 'solved' && without.optimal && without.boxes > map.boxLimit;
          assert.ok(without.kind === 'unsolvable' || isTooLong, `it can be won with no ${idea}`);
        }
      });
    }
  }

  it("works out a learner's result from the two texts", () => {
    const map = read('02-round-the-corner.map');
    const brief = (mapText, programText) => {
      const { title, outcome, stars, starsOnMap, boxes } = lessonResultOf('02-a-name', mapText, programText);
      return `${title}: ${outcome} ${stars}/${starsOnMap} in ${boxes}`;
    };
    assert.equal(brief(map, 'Right'), 'Round the corner: short 0/2 in 1');
    assert.equal(brief(map, 'Right Down'), 'Round the corner: won 2/2 in 2');
    assert.equal(brief(map, 'Right Left Right Down'), 'Round the corner: too-many-boxes 2/2 in 4');
    assert.equal(brief(map, 'Right Down oops'), 'Round the corner: broken-program 0/2 in 0');
    assert.equal(brief('b@-b-t', 'Right'), 'A name: bonuses-missed 1/2 in 1');
    assert.equal(brief(map, null), 'Round the corner: broken-program 0/2 in 0');
    assert.equal(brief('@--', 'Right'), 'A name: broken-map 0/0 in 0');
  });
});
