import assert from 'node:assert/strict';
import { placeOf } from '../../../engine/common/grid';
import { applyEdits, textOf } from '../../../engine/common/text';
import { runProblems } from '../../../engine/kodable/run/problems';
import { run } from '../../../engine/kodable/run/run';
import { caseJson, caseMap, mapOf, programOf } from '../../support/cases';

function problemsOf(map, text) {
  const program = programOf(text);
  return runProblems(text, program, map, run(map, program));
}

describe('Kodable: running', () => {
  for (const [index, { about, map: name, program, ...expected }] of caseJson('runs.json').entries()) {
    it(`case ${index + 1} on ${name}: ${about ?? expected.outcome}`, () => {
      const map = caseMap(name);
      const { outcome, bonuses, boxes, end } = run(map, programOf(program));
      assert.deepEqual({ outcome, bonuses, boxes, ...placeOf(map, end) }, expected);
    });
  }

  it('calls a win over the limit too-many-boxes', () => {
    assert.equal(run(mapOf('// boxes: 1\n@-t-b'), programOf('Right Left')).outcome, 'too-many-boxes');
    assert.equal(run(mapOf('// boxes: 2\n@-t-b'), programOf('Right Left')).outcome, 'won');
  });

  it('wins on a long roll that it has made before', () => {
    const map = mapOf(`@${'-'.repeat(100)}t${'-'.repeat(100)}\nb${'*'.repeat(201)}`);
    const trace = run(map, programOf('Right Left Right Left Down Up Right'));
    assert.deepEqual([trace.outcome, trace.end], ['won', 101]);
  });
});

describe("Kodable: a run's problems", () => {
  const cases = [
    ['classic', 'Right Down Left', 'Left', "The ball can't roll Left: there is grass next to it at row 11, column 6."],
    ['classic', 'Left', 'Left', "The ball can't roll Left: it is at the edge of the map at row 9, column 1."],
    [
      'classic',
      'Right Cond{p}{Up}',
      'Cond{p}{Up}',
      'The ball rolled Right to row 9, column 6 without meeting a pink tile.',
    ],
    [
      'classic',
      'Loop{2}{Right,Up} Loop{2}{Down,Right}',
      'Up',
      "The ball can't roll Up: it is at the edge of the map at row 1, column 24 (2nd time round the loop).",
    ],
    [
      'classic',
      'Right Up',
      'Up',
      'The ball stops at row 1, column 6 with 1 of 3 stars. Add more moves to reach the flag.',
    ],
    [
      'classic',
      'Right Down Right Up Right Down Right Up Cond{p}{Right}',
      'Cond{p}{Right}',
      'You reached the flag with 1 of 3 stars. One that you missed is at row 2, column 6.',
    ],
  ];
  for (const [map, text, marked, message] of cases) {
    it(text, () => {
      const found = problemsOf(caseMap(map), text).map((problem) => [textOf(text, problem.span), problem.message]);
      assert.deepEqual(found, [[marked, message]]);
    });
  }

  it('has nothing to say about the examples of the manual', () => {
    for (const { map, program } of caseJson('runs.json').slice(0, 4)) {
      assert.deepEqual(problemsOf(caseMap(map), program), []);
    }
  });

  it('removes what never ran and keeps comments', () => {
    const fixed = (text) => applyEdits(text, problemsOf(caseMap('no-bonus'), text)[0].fixes[0].edits);
    assert.equal(fixed('Right Up Up // done\n'), 'Right // done\n');
    assert.match(fixed('Right Up // keep\nUp'), /^Right +\/\/ keep\n$/);
  });
});
