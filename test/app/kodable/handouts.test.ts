import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { hidesKey } from '../../../app/kodable/handouts/worksheets';
import { NO_TIME_LIMIT } from '../../../engine/common/budget';
import { modelAnswer, printProgram } from '../../../engine/kodable';
import { mapOf, ROOT } from '../../support/cases';
import { MemoryHost, uriOf } from '../../support/memory-host';

describe("a worksheet's answer", () => {
  const STAIRS = '@-**\n*--*\n**--\n***t\n';
  const answer = (map: string, starter = '') => {
    const solution = modelAnswer(mapOf(map), starter, () => NO_TIME_LIMIT);
    return solution.kind === 'solved' ? printProgram(solution.program) : solution.kind;
  };

  it('is the plainest within the limit, and with no limit the shortest', () => {
    assert.equal(answer(`// boxes: 6\n${STAIRS}`), 'Right Down Right Down Right Down');
    for (const limit of ['// boxes: 5\n', '// boxes: 1\n', ''])
      assert.equal(answer(limit + STAIRS), 'Loop{3}{Right,Down}');
  });

  it('mends or finishes the starter, where that fits', () => {
    assert.equal(answer(STAIRS, 'Right Down Right Up Right Down'), 'Right Down Right Down Right Down');
    assert.equal(answer(`// boxes: 5\n${STAIRS}`, 'Right Down'), 'Right Down Loop{2}{Right,Down}');
    assert.equal(answer(`// boxes: 3\n${STAIRS}`, 'Right Down'), 'Loop{3}{Right,Down}');
    assert.equal(answer(`// boxes: 8\n${STAIRS}`, 'Loop{2}{Right,??}'), 'Loop{3}{Right,Down}');
    const [map, starter] = ['map', 'kdbl'].map((end) =>
      readFileSync(join(ROOT, 'examples', 'lessons', `22-three-hooks.${end}`), 'utf8'),
    );
    assert.equal(answer(map, starter), 'Function Down Function Down Function with Right Down Left');
  });

  it('is not offered in the editor where a course hides answers', async () => {
    const host = new MemoryHost({
      'a/course.json': '{"hideAnswers":true}',
      'a/in/x.map': '@t',
      'b/x.map': '@t',
      'b/y.kdbl': 'load "../a/in/x.map"',
    });
    const hidden = await Promise.all(
      ['a', 'a/in', 'a/in/x.map', 'b/y.kdbl', 'b'].map((path) => hidesKey(host, uriOf(path))),
    );
    assert.deepEqual(hidden, [true, true, true, true, false]);
  });
});
