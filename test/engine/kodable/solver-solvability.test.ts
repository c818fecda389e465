import fc from 'fast-check';
import assert from 'node:assert/strict';
import { baseline } from '../../../bench/kodable/baseline';
import { maze } from '../../../bench/kodable/maps';
import { findChain } from '../../../engine/kodable/solver/chain';
import { whyUnsolvable } from '../../../engine/kodable/solver/solvability';
import { everyProgram, tinyMaps } from '../../support/brute-force';
import { caseMap, mapOf } from '../../support/cases';
import { holds } from '../../support/property';

/** Layers of regions, each of which leads to some of the next layer or two, and pairs of them to pick from. */
const puzzles = fc
  .record({
    skips: fc.array(fc.tuple(fc.nat(40), fc.integer({ min: 2, max: 6 })), { minLength: 10, maxLength: 30 }),
    pairs: fc.array(fc.tuple(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: 40 })), { maxLength: 10 }),
  })
  .map(({ skips, pairs }) => {
    const end = 41;
    const rails = Array.from({ length: end - 1 }, (_, index) => [index + 1, Math.min(end, index + 4)]);
    const extra = skips.map(([from, length]) => [from, Math.min(end, from + length)]);
    return { end, pairs, steps: [[0, 1], [0, 2], [0, 3], ...rails, ...extra].sort((a, b) => a[0] - b[0]) };
  });

describe('Kodable solvability', function () {
  this.timeout(60_000);

  it('names the reason', () => {
    assert.deepEqual(whyUnsolvable(caseMap('target-cut-off')), { kind: 'target-cut-off' });
    assert.deepEqual(whyUnsolvable(mapOf('@bt*b')), { kind: 'bonus-cut-off', bonus: 4 });
    assert.deepEqual(whyUnsolvable(caseMap('bonus-in-trap')), { kind: 'no-single-route' });
    assert.equal(whyUnsolvable(caseMap('classic')), null);
  });

  it('agrees with trying every program', () => {
    holds(
      fc.property(tinyMaps({ onlyPink: false }), (map) => {
        const runs = [...everyProgram(map, Infinity, { loops: false, function: false })];
        assert.equal(
          whyUnsolvable(map) === null,
          runs.some(({ trace }) => trace.outcome === 'won'),
        );
      }),
      100,
    );
  });

  it('agrees with the search on larger maps', () => {
    holds(
      fc.property(fc.noBias(tinyMaps({ side: 11, stars: 6, onlyPink: false })), (map) => {
        const { boxes } = baseline(map, Infinity, { loops: false, function: false });
        assert.equal(whyUnsolvable(map) === null, boxes < Infinity);
      }),
      1000,
    );
  });

  it('finds a chain exactly when some choice of options makes one', () => {
    holds(
      fc.property(fc.noBias(puzzles), ({ end, steps, pairs }) => {
        const after = Array.from({ length: end + 1 }, (_, region) => new Set([region]));
        for (const [from, to] of steps.toReversed()) for (const region of after[to]) after[from].add(region);
        const fits = (chain: number[], region: number) =>
          chain.every((other) => after[other].has(region) || after[region].has(other));
        const canPick = (chain: number[]): boolean =>
          pairs[chain.length]?.some((region) => fits(chain, region) && canPick([...chain, region])) ?? true;

        const [froms, tos] = [0, 1].map((side) => Int32Array.from(steps, (step) => step[side]));
        const chain = findChain({ end, froms, tos }, Int32Array.from(pairs.flat()));
        assert.equal(chain !== null, canPick([]));
        if (!chain) return;
        assert.ok(chain.every((region) => fits(chain, region)));
        assert.ok(pairs.every((pair) => pair.some((region) => chain.includes(region))));
      }),
      500,
    );
  });

  it('decides a deep maze with thousands of stars', () => {
    assert.equal(whyUnsolvable(maze({ width: 401, height: 401, stars: 20_000, seed: 1 })), null);
  });
});
