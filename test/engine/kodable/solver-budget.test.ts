import fc from 'fast-check';
import assert from 'node:assert/strict';
import { field, maze } from '../../../bench/kodable/maps';
import { createMap } from '../../../engine/kodable/map/map';
import { Tile } from '../../../engine/kodable/map/tiles';
import { MAX_INSTRUCTIONS } from '../../../engine/kodable/program/program';
import { run } from '../../../engine/kodable/run/run';
import type { Solution } from '../../../engine/kodable/solver/solution';
import { solve } from '../../../engine/kodable/solver/solve';
import { pollBudget, tinyMaps } from '../../support/brute-force';
import { caseMap } from '../../support/cases';
import { holds } from '../../support/property';

/** Steps right and down, so that the only way takes `2 * steps` moves. */
function stairs(steps: number) {
  const side = steps + 1;
  const tiles = new Uint8Array(side * side).fill(Tile.Grass);
  for (let step = 0; step < steps; step++) tiles.fill(Tile.Path, step * (side + 1), step * (side + 1) + 2);
  tiles[0] = Tile.Start;
  tiles[tiles.length - 1] = Tile.Target;
  return createMap({ width: side, height: side, tiles });
}

describe('the Kodable solver on a budget', function () {
  this.timeout(60_000);

  it('reports a first win early, then better ones, and claims no proof', () => {
    const map = maze({ width: 41, height: 41, stars: 80, seed: 1 });
    const reports: Solution[] = [];
    const solution = solve(map, { budget: pollBudget(4000), onImprove: (best) => reports.push(best) });
    assert.deepEqual(solution, reports.at(-1));
    const answers = reports.map((report) => {
      assert.ok(report.kind === 'solved' && !report.optimal);
      assert.equal(run(map, report.program).outcome, 'won');
      return report;
    });
    for (const [index, { atLeast, boxes }] of answers.slice(1).entries()) {
      const gains = [atLeast - answers[index].atLeast, answers[index].boxes - boxes];
      assert.ok(Math.min(...gains) >= 0 && Math.max(...gains) > 0);
    }
    const { atLeast, boxes } = answers.at(-1)!;
    assert.ok(boxes < answers[0].boxes * 0.8 && atLeast > boxes / 3, `${atLeast}–${boxes}`);
  });

  it('has a winning or resting program whenever it is stopped, and the same proof whenever it is not', () => {
    const maps = fc.noBias(tinyMaps({ side: 14, stars: 7, onlyPink: false }));
    holds(
      fc.property(maps, fc.integer({ min: 2, max: 12 }), (map, polls) => {
        const whole = solve(map);
        const solution = solve(map, { budget: pollBudget(polls) });
        assert.equal(solution.kind, whole.kind);
        const answer = solution.kind === 'unsolvable' ? solution.bestEffort : solution;
        if (!answer || !('program' in answer)) return assert.deepEqual(solution, whole);
        if (answer.optimal) assert.deepEqual(solution, whole);
        assert.equal(run(map, answer.program).outcome, solution.kind === 'solved' ? 'won' : 'bonuses-missed');
      }),
      60,
    );
  });

  it('strands no star in a field of one-way turns', () => {
    for (let seed = 0; seed < 1000; seed += 100) {
      const map = field({ width: 14, height: 14, stars: 24, seed });
      const solution = solve(map, { budget: pollBudget(Infinity, 1 << 20) });
      assert.ok(solution.kind === 'solved');
      assert.equal(run(map, solution.program).outcome, 'won');
    }
  });

  it('still decides solvability with no time at all', () => {
    assert.deepEqual(solve(caseMap('classic'), { budget: pollBudget(0) }), { kind: 'no-answer' });
    assert.equal(solve(caseMap('bonus-in-trap'), { budget: pollBudget(0) }).kind, 'unsolvable');
  });

  it('gives up the proof, but not the answer, when memory is short', () => {
    const solution = solve(caseMap('maze-101x101', 'large'), { budget: pollBudget(Infinity, 1 << 20) });
    assert.ok(solution.kind === 'solved' && !solution.optimal);
  });

  it('folds a long way into loops', () => {
    const solution = solve(stairs(500));
    assert.ok(solution.kind === 'solved' && solution.optimal);
    assert.equal(solution.boxes, 300);
  });

  it('never gives a program that is too long to be read back', () => {
    // The only way to the middle of a pink row is one Cond for each tile.
    const width = MAX_INSTRUCTIONS * 2 + 20;
    const tiles = new Uint8Array(width * 2).fill(Tile.Pink, 0, width).fill(Tile.Grass, width);
    tiles[0] = Tile.Start;
    tiles[width + width / 2] = Tile.Target;
    const options = { allow: { loops: false, function: false }, budget: pollBudget(Infinity, 24 << 20) };
    const solution = solve(createMap({ width, height: 2, tiles }), options);
    assert.deepEqual(solution, { kind: 'no-answer' });
  });
});
