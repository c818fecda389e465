import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { textOf } from '../../../engine/common/text';
import {
  boxesOf,
  CALL,
  findSmallEdit,
  hintText,
  isWin,
  loop,
  nextStep,
  printProgram,
  run,
  solve,
} from '../../../engine/kodable';
import { Completer } from '../../../engine/kodable/hints/completion';
import { MOVES } from '../../../engine/kodable/solver/codes';
import { pollBudget, solvableMaps } from '../../support/brute-force';
import { caseMap, mapOf, programOf, ROOT } from '../../support/cases';
import { holds } from '../../support/property';

const LESSONS = join(ROOT, 'examples/lessons');
const lessonFile = (name) => readFileSync(join(LESSONS, name), 'utf8');

/** Every program that is one small edit away, straight from the rule. */
function neighboursOf({ instructions, definition }) {
  const changed = (old) =>
    old.kind === 'loop'
      ? [
          ...[0, 1, 2, 3, 4, 5].map((count) => ({ ...old, count })),
          ...inRow(old.body).map((body) => ({ ...old, body })),
        ]
      : MOVES.filter((it) => old.kind === 'move' && (it.direction === old.direction || it.colour === old.colour));
  const inRow = (row) => [
    ...row.flatMap((old, at) => changed(old).map((other) => row.with(at, other))),
    ...row.slice(1).map((next, at) => row.toSpliced(at, 2, next, row[at])),
  ];
  const hasSpareCall = instructions.filter(({ kind }) => kind === 'call').length > 1;
  const ofCalls = [...instructions, null].flatMap((old, at) => [
    instructions.toSpliced(at, 0, CALL),
    ...(old?.kind === 'move' ? [instructions.with(at, CALL)] : []),
    ...(old?.kind === 'call' && hasSpareCall
      ? [[], ...MOVES].map((it) => instructions.toSpliced(at, 1, it).flat())
      : []),
  ]);
  const rows = [
    ...(definition ? ofCalls : []),
    ...inRow(instructions),
    ...instructions.flatMap(({ kind }, at) => (kind === 'move' ? [instructions.toSpliced(at, 1)] : [])),
    ...[...instructions, null].flatMap((_, at) => MOVES.map((added) => instructions.toSpliced(at, 0, added))),
  ];
  return [
    ...rows.map((row) => ({ instructions: row, definition })),
    ...inRow(definition ?? []).map((row) => ({ instructions, definition: row })),
  ];
}

describe('The smallest edit', function () {
  this.timeout(60_000);
  const ZIGZAG = '@-*\n*b*\n*-t';
  const TURN = '@-p-y\n**-*-\n**t**';
  const STAIRS = '@-**\n*--*\n**--\n***t';

  // The map, the program, what is lit, the first rung, the second, and the program after it.
  for (const [map, text, lit, where, what, mended] of [
    [
      ZIGZAG,
      'Right Up Right',
      'Up',
      'The 2nd instruction goes the wrong way.',
      'Change the 2nd instruction from Up to Down.',
      'Right Down Right',
    ],
    [
      ZIGZAG,
      'right, Up, down, right',
      'Up',
      'The 2nd instruction is one too many.',
      'Take away the 2nd instruction, Up.',
      'right, down, right',
    ],
    [
      ZIGZAG,
      'Down Right',
      'Down',
      'A move is missing before the 1st instruction.',
      'Add Right before the 1st instruction.',
      'Right Down Right',
    ],
    [
      ZIGZAG,
      'down # a\nRight Right',
      'down # a\nRight',
      'The 1st instruction and the next one are in the wrong order.',
      'Swap the 1st instruction, Down, with the next one.',
      'Right # a\ndown Right',
    ],
    [
      TURN,
      'Right Down',
      'Down',
      'The ball rolls too far before the 2nd instruction.',
      'Change the 2nd instruction from Down to Cond{p}{Down}.',
      'Right Cond{p}{Down}',
    ],
    [
      TURN,
      'Right Cond{y}{Down}',
      'Cond{y}{Down}',
      'The 2nd instruction waits for the wrong colour.',
      'Change the 2nd instruction from Cond{y}{Down} to Cond{p}{Down}.',
      'Right Cond{p}{Down}',
    ],
    [
      ZIGZAG,
      'Right Cond{p}{Down} Right',
      'Cond{p}{Down}',
      "The 2nd instruction waits for a colour when it shouldn't.",
      'Change the 2nd instruction from Cond{p}{Down} to Down.',
      'Right Down Right',
    ],
    [
      STAIRS,
      'loop{1}{Right, Down}',
      '1',
      'The loop repeats the wrong number of times.',
      'Change the loop from Loop{1}{Right,Down} to Loop{3}{Right,Down}.',
      'loop{3}{Right, Down}',
    ],
    [
      STAIRS,
      'Loop{3}{Right,Up}',
      'Up',
      'The 2nd move of the loop goes the wrong way.',
      'Change the 2nd move of the loop from Up to Down.',
      'Loop{3}{Right,Down}',
    ],
  ]) {
    it(`mends ${JSON.stringify(text)}`, () => {
      const { place, message, text: after, answer } = hintText(mapOf(map), text);
      assert.deepEqual(
        [textOf(text, place.span), place.message, message, after, answer],
        [lit, `Nearly! ${where}`, `${what} That wins!`, mended, null],
      );
    });
  }

  it('lets the map choose the word that could not be read', () => {
    assert.equal(hintText(mapOf(STAIRS), 'Loop{3}{Right,xyz}').text, 'Loop{3}{Right,Down}');
    assert.equal(hintText(mapOf(ZIGZAG), 'Right Lown Right').text, 'Right Down Right');
    assert.equal(hintText(mapOf(TURN), 'Right Cond{red}{Down}').text, 'Right Cond{p}{Down}');
  });

  it('goes over the box limit only if par does', () => {
    const after = (limit) => hintText(mapOf(`// boxes: ${limit}\n${ZIGZAG}`), 'Right Left Right Down').text;
    assert.deepEqual([2, 3, 4].map(after), ['Right Down Right Down', 'Right Down', 'Right Down Right Down']);
  });

  it('changes one word in lesson 22', () => {
    const text = lessonFile('22-three-hooks.kdbl');
    const given = hintText(mapOf(lessonFile('22-three-hooks.map')), text);
    assert.equal(given.place.message, 'Nearly! The 3rd move of the function goes the wrong way.');
    assert.equal(given.text, text.replace('with Right Down Right', 'with Right Down Left'));
  });

  it('keeps the call in lesson 21, and changes the function', () => {
    const given = hintText(mapOf(lessonFile('21-castle-walls.map')), lessonFile('21-castle-walls.kdbl'));
    assert.match(given.place.message, /^Look at the function first/);
    assert.match(given.message, /^Change "with Up Down Up" to "with Up Right Down"\. Next comes Right\./);
    assert.match(given.text, /\nFunction Right\nwith Up Right Down\n$/);
  });

  it('changes a function that works only for a hint, never to finish a program', () => {
    const program = programOf('Function with Right Cond{y}{Down} Down');
    const [hinted, finished] = [false, true].map(
      (sparesDefinition) => nextStep(caseMap('function'), program, { sparesDefinition })['completion'],
    );
    assert.ok(hinted.boxes < finished.boxes);
    assert.deepEqual(finished.program.definition, program.definition);
  });

  it('keeps calls whose definition is missing or broken', () => {
    const calls = 'Function Right Function Right Function';
    for (const ending of ['', '\nwith Up Right', '\nwith Left Left Left']) {
      const { text } = hintText(mapOf(lessonFile('21-castle-walls.map')), calls + ending);
      assert.equal(text.trim(), `${calls}\nwith Up Right Down`);
    }
  });

  it("mends any direction, colour, count or call that is left out of a lesson's answer", () => {
    for (const name of readdirSync(LESSONS).filter((file) => file.endsWith('.map'))) {
      const map = mapOf(lessonFile(name));
      const answer = printProgram(solve(map).program);
      for (const { 0: word, index } of answer.matchAll(/\b(Left|Right|Up|Down|Function|[poy\d])\b|,\w+(?=\})|\w+,/g))
        for (const gap of word.includes(',') ? [''] : ['', '??']) {
          const slip = answer.slice(0, index) + gap + answer.slice(index + word.length);
          assert.equal(run(map, programOf(hintText(map, slip).text)).outcome, 'won', `${name}: ${slip}`);
        }
    }
  });

  it("mends any slip in a lesson's answer with one hint, and keeps every comment", () => {
    for (const name of readdirSync(LESSONS).filter((file) => file.endsWith('.map'))) {
      const map = mapOf(lessonFile(name));
      const { program } = solve(map) as { program };
      const slips = neighboursOf(program).filter((slip, at) => at % 7 === 0 && run(map, slip).outcome !== 'won');
      for (const slip of slips) {
        let notes = 0;
        const noted = printProgram(slip).replace(/[ {,]/g, (gap) => `${gap} // ${notes++}\n`);
        const { text, place } = hintText(map, noted);
        assert.equal(run(map, programOf(text)).outcome, 'won', `${name}: ${printProgram(slip)}`);
        assert.equal(text.match(/\/\/ \d+$/gm)?.length ?? 0, notes);
        assert.doesNotMatch(place.message, /Left|Right|Up|Down|Cond/);
      }
    }
  });

  const moves = fc.constantFrom(...MOVES.slice(0, 4), ...MOVES.slice(0, 8));
  const loops = fc.tuple(fc.nat(5), moves, moves).map((parts) => loop(...parts));
  const programs = fc.record({
    instructions: fc.array(fc.oneof(moves, moves, moves, loops, fc.constant(CALL)), { maxLength: 6 }),
    definition: fc.tuple(moves, moves, moves),
  });

  it('finds what trying every edit finds', () => {
    let found = 0;
    holds(
      fc.property(solvableMaps(), programs, (map, program) => {
        const edit = findSmallEdit(map, program);
        if (isWin(run(map, program).outcome)) return assert.equal(edit, null);
        const winners = neighboursOf(program).filter((other) => isWin(run(map, other).outcome));
        assert.equal(edit ? boxesOf(edit.program) : Infinity, Math.min(...winners.map(boxesOf)));
        if (edit && ++found) assert.ok(winners.map(printProgram).includes(printProgram(edit.program)));
      }),
      400,
    );
    assert.ok(found > 50);
  });

  it('never blames an instruction that the answer then keeps', () => {
    holds(
      fc.property(solvableMaps(), programs, (map, program) => {
        const text = printProgram(program);
        const given = hintText(map, text);
        if (given.kind !== 'step') return;
        const [before, step, whole] = [text, given.text, (given.answer ?? given).text].map((it) =>
          programOf(it).instructions.map((instruction) =>
            printProgram({ instructions: [instruction], definition: null }),
          ),
        );
        assert.deepEqual(whole.slice(0, step.length), step);
        const blamed = /After the (\d+)/.exec(given.place.message)?.[1];
        if (blamed) assert.notDeepEqual(whole.slice(0, +blamed), before.slice(0, +blamed));
        const good = /first (\d+) instructions are good/.exec(given.place.message)?.[1];
        if (good) assert.deepEqual(whole.slice(0, +good), before.slice(0, +good));
      }),
      100,
    );
  });

  it('mends a long program, and stops when the budget does', () => {
    const program = programOf(`${'Loop{5}{Right,Left} '.repeat(2000)}Right Up Right`);
    assert.equal(findSmallEdit(mapOf(ZIGZAG), program).place.instruction, 2001);
    assert.equal(findSmallEdit(mapOf(ZIGZAG), program, pollBudget(1)), null);
    const going = { ...program, instructions: program.instructions.slice(0, 2000) };
    const isAssessed = (budget) => new Completer(mapOf(ZIGZAG), budget).assess(going) !== null;
    assert.deepEqual([pollBudget(9), pollBudget(0)].map(isAssessed), [true, false]);
    assert.equal(nextStep(mapOf(ZIGZAG), program, { budget: pollBudget(0) }).kind, 'no-answer');
  });
});
