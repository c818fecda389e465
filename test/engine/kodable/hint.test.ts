import fc from 'fast-check';
import assert from 'node:assert/strict';
import { field, maze } from '../../../bench/kodable/maps';
import { Completer, prefixOf } from '../../../engine/kodable/hints/completion';
import { hint, nextStep } from '../../../engine/kodable/hints/hint';
import type { GameMap } from '../../../engine/kodable/map/map';
import { parseProgram } from '../../../engine/kodable/program/parse';
import { printProgram } from '../../../engine/kodable/program/print';
import { boxesOf, CALL, EMPTY_PROGRAM, loop, type Program } from '../../../engine/kodable/program/program';
import { isWin, run } from '../../../engine/kodable/run/run';
import { MOVES } from '../../../engine/kodable/solver/codes';
import { solve } from '../../../engine/kodable/solver/solve';
import { pollBudget, solvableMaps } from '../../support/brute-force';
import { caseJson, caseMap, mapOf } from '../../support/cases';
import { holds } from '../../support/property';

function check(map: GameMap, before: string, after: string, message: string) {
  const given = nextStep(map, parseProgram(before));
  assert.deepEqual([given.kind === 'step' ? printProgram(given.program) : before, given.message], [after, message]);
}

function follow(map: GameMap, first: Program, options = () => ({})) {
  let program = first;
  for (let hints = 0; hints < 500; hints++) {
    const given = hint(map, program, options());
    if (given.kind === 'won') return program;
    if (given.kind === 'edit') {
      assert.ok(isWin(run(map, given.edit.program).outcome));
      program = given.edit.program;
      continue;
    }
    assert.ok(given.kind === 'step', given.message);
    const { instructions } = given.program;
    assert.deepEqual(instructions, [...program.instructions.slice(0, given.kept), given.added].filter(Boolean));
    assert.deepEqual(given.completion.program.instructions.slice(0, instructions.length), instructions);
    assert.ok(isWin(run(map, given.completion.program).outcome));
    program = given.program;
  }
  assert.fail('The hints went round in circles.');
}

function parOf(map: GameMap) {
  const solution = solve(map);
  assert.ok(solution.kind === 'solved');
  return solution.boxes;
}

const moves = fc.oneof(
  { arbitrary: fc.constantFrom(...MOVES.slice(0, 4)), weight: 5 },
  { arbitrary: fc.constantFrom(...MOVES.slice(4, 8)), weight: 1 },
);
const loops = fc.tuple(fc.nat(5), moves, moves).map((parts) => loop(...parts));
const programs = fc.record({
  instructions: fc.array(fc.oneof(moves, moves, moves, loops, fc.constant(CALL)), { maxLength: 12 }),
  definition: fc.option(fc.tuple(moves, moves, moves)),
});

describe('Kodable hints', function () {
  this.timeout(60_000);
  const corner = mapOf('@--\n**-\nt--');
  const zigzag = mapOf('@-****\n*--***\n**-***\n*--***\n*-****\n*t****');

  it('starts an empty program', () => check(corner, '', 'Right', 'Start with Right. You can win this way in 3 boxes.'));

  it('says what it takes away', () => {
    check(corner, 'Right Down Up', 'Right Down Up Down', 'Next comes Down. You can win this way in 5 boxes.');
    check(corner, 'Right Down Right', 'Right Down Left', 'Take away Right at the end. Next comes Left. That wins!');
    check(
      corner,
      'Up Up Up Up Up',
      'Right',
      'Take away Up Up Up and 2 more instructions. Start again with Right. You can win this way in 3 boxes.',
    );
  });

  it('only takes away when the rest wins', () => {
    check(mapOf('@pt'), 'Right Cond{p}{Up}', 'Right', 'Take away Cond{p}{Up} at the end. That wins!');
  });

  it('removes a definition that is no use, and gives one to a call with none', () => {
    check(
      corner,
      'Right Down with Up Up Up',
      'Right Down Left',
      'Next comes Left. Take away "with Up Up Up". That wins!',
    );
    check(
      corner,
      'Right Down Function Left',
      'Right Down Function Left with Up Down Left',
      'Give the function its moves: "with Up Down Left". That wins!',
    );
  });

  it('adds or replaces the definition with its first call', () => {
    const changes = ['', 'with Up Up Up'].map((text) => hint(caseMap('maze-84'), parseProgram(text)));
    assert.deepEqual(
      changes.map(
        (given) =>
          given.kind === 'step' && [
            given.added,
            /Give the function its moves:|Change "with Up Up Up" to/.exec(given.message)?.[0],
          ],
      ),
      [
        [CALL, 'Give the function its moves:'],
        [CALL, 'Change "with Up Up Up" to'],
      ],
    );
  });

  it('changes nothing on a won program or an unsolvable map', () => {
    assert.equal(hint(corner, parseProgram('Right Down Left')).kind, 'won');
    assert.equal(hint({ ...corner, boxLimit: 2 }, parseProgram('Right Down Left')).kind, 'won');
    assert.equal(hint(caseMap('bonus-in-trap'), EMPTY_PROGRAM).kind, 'unsolvable');
    assert.equal(hint(zigzag, EMPTY_PROGRAM, { budget: pollBudget(0) }).kind, 'no-answer');
  });

  it('cuts a win back to fit the box limit', () => {
    const message =
      'Take away Left Right Down and 1 more instruction at the end. Next comes Down. You can win this way in 3 boxes.';
    check({ ...corner, boxLimit: 4 }, 'Right Left Right Down Left', 'Right Down', message);
  });

  it('wins at par from an empty program', () => {
    for (const { map, boxes, solvable } of caseJson('solutions.json')) {
      if (solvable) assert.equal(boxesOf(follow(caseMap(map), EMPTY_PROGRAM)), boxes, map);
    }
  });

  it('keeps the longest part that can win, and wins from any program within the limit', () => {
    holds(
      fc.property(
        solvableMaps(),
        programs,
        fc.option(fc.integer({ min: -1, max: 3 }), { freq: 2 }),
        (free, program, spare) => {
          const map = { ...free, boxLimit: spare === null ? null : parOf(free) + spare };
          const limit = spare === null || spare < 0 ? Infinity : map.boxLimit!;
          const given = nextStep(map, program);
          for (
            let count = given.kind === 'step' ? given.kept + 1 : Infinity;
            count <= program.instructions.length;
            count++
          ) {
            const longer = new Completer(map).search(prefixOf(program, count)).completion;
            assert.ok(!longer || longer.boxes > limit);
          }
          const last = follow(map, program);
          assert.ok(isWin(run(map, last).outcome) && boxesOf(last) <= limit);
        },
      ),
    );
  });

  it('wins with many stars and no proof', () => {
    for (const map of [maze, field].map((make) => make({ width: 13, height: 13, stars: 22, seed: 3 }))) {
      let polls = 0;
      const last = follow(map, EMPTY_PROGRAM, () => ({ budget: pollBudget(3 + (polls++ % 30), 1 << 20) }));
      assert.equal(run(map, last).outcome, 'won');
    }
  });
});
