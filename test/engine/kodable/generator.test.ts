import fc from 'fast-check';
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { generateMap } from '../../../engine/kodable/generator/generate';
import { proveTeaches } from '../../../engine/kodable/generator/proof';
import { IDEAS, ideasThatFit, mostStarsOn, PAR_REACH } from '../../../engine/kodable/generator/request';
import { isGrass } from '../../../engine/kodable/map/map';
import { parseMap } from '../../../engine/kodable/map/parse';
import { printMap } from '../../../engine/kodable/map/print';
import { run } from '../../../engine/kodable/run/run';
import { solve } from '../../../engine/kodable/solver/solve';
import { holds } from '../../support/property';

function generated(request) {
  const result = generateMap(request);
  if ('failure' in result) assert.fail(`${JSON.stringify(request)}: ${result.failure}`);
  return result;
}

function parWith(map, allow = {}) {
  const solution = solve(map, { allow });
  return solution.kind === 'solved' ? solution.boxes : Infinity;
}

function check(request) {
  const { map, program, boxes } = generated(request);
  assert.deepEqual([map.width, map.height, map.bonuses.length], [request.width, request.height, request.stars]);
  if (request.par) assert.equal(boxes, request.par);
  const reread = parseMap(printMap(map));
  assert.deepEqual([reread.map, reread.problems], [map, []]);
  const trace = run(map, program);
  assert.deepEqual([trace.outcome, trace.boxes, parWith(map)], ['won', boxes, boxes]);

  if (request.teach === 'sequence') assert.equal(parWith(map, { conds: false, loops: false, function: false }), boxes);
  if (request.teach === 'conditional') assert.equal(parWith(map, { conds: false }), Infinity);
  if (request.teach === 'loop') assert.ok(parWith(map, { loops: false }) > map.boxLimit);
  if (request.teach === 'function') assert.ok(parWith(map, { function: false }) > map.boxLimit);

  for (let cell = 0; cell < map.tiles.length - map.width; cell++) {
    const square = [cell, cell + 1, cell + map.width, cell + map.width + 1];
    if ((cell + 1) % map.width > 0)
      assert.ok(
        square.some((corner) => isGrass(map, corner)),
        'paths are one tile wide',
      );
  }
}

describe('the map generator', () => {
  it('meets any request that it accepts', () => {
    const side = fc.integer({ min: 5, max: 30 });
    const requests = fc.record({ width: side, height: side }).chain((size) =>
      fc.record({
        seed: fc.nat(),
        width: fc.constant(size.width),
        height: fc.constant(size.height),
        stars: fc.nat(mostStarsOn(size)),
        teach: fc.constantFrom(...ideasThatFit(size)),
      }),
    );
    holds(fc.property(requests, check), 80);
  });

  for (const [width, height] of [
    [5, 5],
    [7, 5],
    [11, 7],
    [100, 5],
    [5, 100],
    [100, 100],
    [200, 200],
  ]) {
    it(`fills ${width} × ${height} with no stars or the most, for each idea that fits`, () => {
      for (const teach of ideasThatFit({ width, height })) {
        for (const stars of [0, width + height]) check({ seed: 1, width, height, stars, teach });
      }
    });
  }

  it('finds room for the most stars on a small square map with the function', () => {
    check({ seed: 224, width: 7, height: 7, stars: 14, teach: 'function' });
  });

  it('gives the same map for a seed in every release', () => {
    assert.equal(
      printMap(generated({ seed: 7, width: 11, height: 7, teach: 'conditional' }).map),
      [
        '// title: Clover crossroads',
        '***********',
        '*@----*---*',
        '*****b*b*-*',
        '*--p----*-*',
        '*-*-*-***-*',
        '*-*t*----b*',
        '***********',
        '',
      ].join('\n'),
    );
    const texts = IDEAS.flatMap((teach) =>
      [9, 17, 60].map((width) => printMap(generated({ seed: 7, width, teach }).map)),
    );
    texts.push(printMap(generated({ seed: 7 }).map));
    assert.equal(createHash('sha256').update(texts.join('')).digest('hex').slice(0, 16), 'b20c2d3ad99a56ae');
  });

  it('gives other maps for other seeds, each with a wrong turn', () => {
    const results = Array.from({ length: 20 }, (_, seed) => generated({ seed }));
    assert.equal(new Set(results.map(({ map }) => map.tiles.join(''))).size, 20);
    for (const { map, program } of results) {
      const tilesBetween = ({ from, to }) => Math.abs(to - from) / (Math.abs(to - from) < map.width ? 1 : map.width);
      const rolled = run(map, program).segments.reduce((sum, segment) => sum + tilesBetween(segment), 1);
      assert.ok(map.tiles.filter((_, cell) => !isGrass(map, cell)).length > rolled, printMap(map));
    }
  });

  it('makes room for many stars on a side that is left open', () => {
    assert.equal(generated({ seed: 1, stars: 100 }).map.bonuses.length, 100);
    assert.equal(generated({ seed: 1, stars: 60, width: 9 }).map.height, 51);
  });

  it('gives exactly the par that is asked for, with each idea', () => {
    for (const teach of IDEAS) {
      for (let par = PAR_REACH[teach].least; par <= 10; par++)
        check({ seed: par, width: 17, height: 11, stars: 3, teach, par });
    }
  });

  it('makes room for a high par on the sides that are left open', () => {
    assert.equal(parWith(generated({ seed: 1, par: 35 }).map), 35);
    assert.equal(parWith(generated({ seed: 1, par: 20, height: 5 }).map), 20);
  });

  it('names a par that is within reach, when the map is too small', () => {
    const request = { seed: 1, width: 7, height: 5, stars: 3, teach: 'sequence' } as const;
    const [, nearest] = /^No map of 7 × 5 with par 14 .* nearest had par (\d+)\./.exec(
      generateMap({ ...request, par: 14 })['failure'],
    );
    check({ ...request, par: Number(nearest) });
  });

  it('says why it refuses a request', () => {
    const refusals = [
      [{ width: 4 }, /width must be from 5 to 200 tiles, not 4/],
      [{ height: 1e9 }, /height must be from 5 to 200/],
      [{ width: 7.5 }, /width must be/],
      [{ width: 7, height: 5, stars: 13 }, /7 × 5 has room for 12 stars, not 13. Ask for fewer stars, or a bigger map/],
      [{ stars: 5000 }, /room for 400 stars, not 5,000. Ask for fewer stars\.$/],
      [{ stars: -1 }, /stars must be a whole number/],
      [{ width: 6, height: 6, teach: 'function' }, /too small to need the function/],
      [{ teach: 'recursion' }, /sequence, conditional, loop or function/],
      [{ par: 2, teach: 'loop' }, /teaches "loop" has a par from 3 to 30, not 2/],
      [{ par: 61 }, /has a par from 1 to 60, not 61/],
      [{ par: 1, width: 7, height: 5, stars: 9 }, /par 1 .* room for 9 stars/],
      [{ seed: NaN }, /seed must be a whole number/],
    ];
    for (const [request, message] of refusals as [object, RegExp][]) {
      assert.match(generateMap({ seed: 1, ...request })['failure'], message);
    }
  });

  it('proves a map only for the idea that it teaches', () => {
    for (const teach of IDEAS) {
      const { map } = generated({ seed: 3, width: 7, height: 5, teach });
      assert.deepEqual(
        IDEAS.filter((idea) => proveTeaches(map, idea)),
        [teach],
      );
    }
  });
});
