import fc from 'fast-check';
import assert from 'node:assert/strict';
import { baseline } from '../../../bench/kodable/baseline';
import { field, maze } from '../../../bench/kodable/maps';
import { NO_TIME_LIMIT } from '../../../engine/common/budget';
import { generateMap } from '../../../engine/kodable/generator/generate';
import { Completer } from '../../../engine/kodable/hints/completion';
import { createMap, type GameMap } from '../../../engine/kodable/map/map';
import { parseProgram } from '../../../engine/kodable/program/parse';
import { printProgram } from '../../../engine/kodable/program/print';
import { boxesOf, type Program } from '../../../engine/kodable/program/program';
import { runProblems } from '../../../engine/kodable/run/problems';
import { run } from '../../../engine/kodable/run/run';
import { AnytimeSearch, callsFunction } from '../../../engine/kodable/solver/anytime-search';
import type { Solution, SolveOptions } from '../../../engine/kodable/solver/solution';
import { solve } from '../../../engine/kodable/solver/solve';
import {
  allPink,
  bestRank,
  boxesOfRank,
  everyProgram,
  isClean,
  rankOf,
  solvableMaps,
  tinyMaps,
} from '../../support/brute-force';
import { caseJson, caseMap, mapOf, programOf } from '../../support/cases';
import { holds } from '../../support/property';

function assertWinsQuietly(map: GameMap, program: Program) {
  const text = printProgram(program);
  const parsed = parseProgram(text);
  assert.deepEqual([...parsed.problems, ...runProblems(text, parsed, map, run(map, parsed))], [], text);
}

function proved(map: GameMap, options: SolveOptions = {}) {
  const solution = solve(map, options);
  assert.ok(solution.kind === 'solved' && solution.optimal);
  assert.equal(solution.boxes, boxesOf(solution.program));
  assertWinsQuietly(map, solution.program);
  return solution;
}

describe('the Kodable solver', function () {
  this.timeout(60_000);

  for (const { map: name, solvable, boxes, clean, bestEffort } of caseJson('solutions.json')) {
    it(`${solvable ? 'finds par for' : 'gives the best effort for'} ${name}`, () => {
      const map = caseMap(name);
      if (solvable) {
        const { program } = proved(map);
        assert.deepEqual([boxesOf(program), isClean(program, run(map, program))], [boxes, clean]);
        return;
      }
      const solution = solve(map);
      assert.ok(solution.kind === 'unsolvable');
      const found = solution.bestEffort;
      if (!bestEffort) return assert.equal(found, null);
      assert.deepEqual([found?.bonuses, found?.boxes, found?.optimal], [bestEffort.bonuses, bestEffort.boxes, true]);
      const trace = run(map, found!.program);
      assert.deepEqual([trace.outcome, trace.bonuses], ['bonuses-missed', bestEffort.bonuses]);
    });
  }

  for (const { map, boxes } of caseJson('large', 'par.json')) {
    // The benchmark checks this one, which takes seconds.
    if (map === 'maze-301x301') continue;
    it(`proves par for ${map}`, () => assert.equal(proved(caseMap(map, 'large')).boxes, boxes));
  }

  it('agrees with brute force on boxes, and on every tie', () => {
    holds(
      fc.property(solvableMaps(), (map) => {
        const { program, boxes } = proved(map);
        fc.pre(boxes <= 7);
        assert.equal(rankOf(map, program), bestRank(map, boxes));
      }),
      25,
    );
  });

  for (const [name, boxes] of Object.entries({ 'maze-32': 49, 'field-18': 45 })) {
    it(`proves par for ${name}, and the best completion of its first move`, () => {
      const map = caseMap(name, 'stars');
      const { program } = proved(map);
      assert.equal(boxesOf(program), boxes);
      const { completion } = new Completer(map).search({ ...program, instructions: program.instructions.slice(0, 1) });
      assert.deepEqual([completion?.boxes, completion?.optimal], [boxes, true]);
    });
  }

  it("keeps the plain search's par between its bounds, whatever is allowed, until they meet", () => {
    let raised = 0;
    for (let seed = 0; seed < 24; seed++) {
      const map = allPink(
        seed % 2
          ? maze({ width: 9, height: 7, stars: 12, seed }, 0.3)
          : field({ width: 7, height: 6, stars: 3 + (seed % 7), seed: seed * 100 }),
      );
      const allow = seed < 8 ? {} : { loops: !(seed & 2), function: !(seed & 4), conds: !(seed & 8) };
      const par = baseline(map, Infinity, allow).boxes;
      const reports: Solution[] = [];
      const solution = solve(map, { allow, onImprove: (best) => reports.push(best) });
      assert.deepEqual(
        solution.kind === 'solved' ? [solution.atLeast, solution.boxes, solution.optimal] : solution.kind,
        par < Infinity ? [par, par, true] : 'unsolvable',
      );
      for (const report of reports.filter((one) => one.kind === 'solved')) {
        assert.ok(report.atLeast <= par && par <= report.boxes && report.atLeast < report.boxes, `seed ${seed}`);
        if (report.atLeast > par / 2) raised++;
      }
    }
    assert.ok(raised > 10);
  });

  it('proves the same par on a map turned upside down, with more stars than one table holds', () => {
    for (const seed of [1, 2, 3]) {
      const map = field({ width: 15, height: 9, stars: 16, seed: seed * 1000 });
      const turned = createMap({ ...map, tiles: map.tiles.toReversed() });
      assert.equal(proved(turned).boxes, proved(map).boxes);
    }
  });

  it('agrees with brute force on what is allowed', () => {
    const allowed = fc.record({ conds: fc.boolean(), loops: fc.boolean(), function: fc.constant(false) });
    holds(
      fc.property(solvableMaps({ side: 7, onlyPink: false }), allowed, (map, allow) => {
        const solution = solve(map, { allow });
        const rank = solution.kind === 'solved' ? rankOf(map, solution.program) : Infinity;
        assert.equal(rank, bestRank(map, boxesOfRank(rank), allow));
      }),
      30,
    );
  });

  it('shows what a map teaches', () => {
    assert.equal(solve(caseMap('conditional'), { allow: { conds: false } }).kind, 'unsolvable');
    assert.equal(proved(caseMap('stairs'), { allow: { loops: false, function: false } }).boxes, 14);
    assert.equal(proved(caseMap('classic'), { allow: { function: false } }).program.definition, null);
  });

  it('rests on the target with the most stars that any program can', () => {
    holds(
      fc.property(tinyMaps(), (map) => {
        const solution = solve(map, { allow: { function: false } });
        fc.pre(solution.kind === 'unsolvable');
        const [best] = [...everyProgram(map, Infinity, { function: false })]
          .map(({ trace }) => trace)
          .filter(({ outcome }) => outcome === 'bonuses-missed')
          .sort((a, b) => b.bonuses - a.bonuses || a.boxes - b.boxes);
        assert.deepEqual([solution.bestEffort?.bonuses, solution.bestEffort?.boxes], [best?.bonuses, best?.boxes]);
      }),
      30,
    );
  });

  it('answers a map with no later idea than it teaches, and so does a completion', () => {
    for (const teach of ['sequence', 'conditional', 'loop'] as const) {
      for (let seed = 1; seed <= 10; seed++) {
        const made = generateMap({ seed, teach });
        assert.ok('map' in made);
        const later = { sequence: /Cond|Loop|Function/, conditional: /Loop|Function/, loop: /Function/ }[teach];
        const { program } = proved(made.map);
        assert.doesNotMatch(printProgram(program), later);
        const begun = { instructions: program.instructions.slice(0, 1), definition: null };
        assert.doesNotMatch(printProgram(new Completer(made.map).search(begun).completion!.program), later);
      }
    }
  });

  it('ignores the box limit', () => {
    assert.deepEqual(solve(mapOf('// boxes: 1\nt-@-b')), solve(mapOf('t-@-b')));
  });
});

describe('completing a Kodable program', function () {
  this.timeout(60_000);
  const finish = (map: GameMap, text: string) => {
    const { completion } = new Completer(map).search(programOf(text));
    return completion ? printProgram(completion.program) : 'dead-end';
  };

  it('can still stop the last roll on a colour', () => {
    assert.equal(finish(caseMap('conditional'), 'Right'), 'Right Cond{p}{Down} Right');
  });

  it('does not count a star beyond that colour', () => {
    assert.equal(finish(mapOf('@-p-b\n**t**'), 'Right'), 'Right Left Cond{p}{Down}');
  });

  it('returns a beginning that has won', () => assert.equal(finish(mapOf('@-t'), 'Right'), 'Right'));

  it('knows a dead end', () => {
    assert.equal(finish(caseMap('classic'), 'Right Down Left'), 'dead-end');
    assert.equal(finish(mapOf('@b-\n-**\n--t\n-**'), 'Down'), 'dead-end');
    assert.equal(new Completer(mapOf('@-t')).assess(parseProgram('Function')), null);
  });

  it('drops a definition that is not called', () => {
    assert.equal(finish(mapOf('@-t'), 'with Up Up Up'), 'Right');
  });

  it('agrees with brute force after any beginning, with any definition', () => {
    holds(
      fc.property(solvableMaps(), fc.nat(), (map, pick) => {
        const beginnings = [...everyProgram(map, 4)].filter(({ program }) => program.instructions.length > 0);
        const { instructions, definition } = beginnings[pick % beginnings.length].program;
        const program = { instructions, definition: callsFunction(instructions) ? definition : null };
        const task = new Completer(map).assess(program);
        // Brute force tries no new definition, so neither may the search.
        const completion =
          task && 'rules' in task
            ? new AnytimeSearch({ ...task, rules: { ...task.rules, function: false } }, NO_TIME_LIMIT).finish()
            : task;
        const rank = completion ? rankOf(map, completion.program) : Infinity;
        assert.equal(rank, bestRank(map, boxesOfRank(rank), { function: false }, program));
        if (!completion) return;
        assert.deepEqual(completion.program.instructions.slice(0, program.instructions.length), program.instructions);
      }),
      30,
    );
  });
});
