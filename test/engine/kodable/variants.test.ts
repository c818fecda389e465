import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import {
  isWin,
  parseProgram,
  printRows,
  run,
  solve,
  variantBetween,
  variantOfMap,
  variantOfMapText,
  variantOfProgramText,
  variantWordProblems,
} from '../../../engine/kodable';
import { printProgram } from '../../../engine/kodable/program/print';
import { caseMap, casePath, caseText, mapOf, programOf } from '../../support/cases';
import { commentsOf, damagedPrograms, maps, untidyPrograms } from '../../support/kodable-texts';
import { holds } from '../../support/property';

const ALL = Array.from({ length: 48 }, (_, index) => index + 1);
const variants = fc.integer({ min: 1, max: 100 });

describe('variants', () => {
  it('keep their numbers, since handed-out work depends on them', () => {
    const change = (variant: number) => variantOfProgramText('Right Down p o y', variant).replace(/(\w)\w* ?/g, '$1');
    assert.equal(
      ALL.map(change).join(' '),
      [
        'RDpoy LUoyp RUypo LDpyo DRyop ULopy DLpoy URoyp',
        'RDoyp LUypo RUpyo LDyop DRopy ULpoy DLoyp URypo',
        'RDypo LUpyo RUyop LDopy DRpoy ULoyp DLypo URpyo',
        'RDpyo LUyop RUopy LDpoy DRoyp ULypo DLpyo URyop',
        'RDyop LUopy RUpoy LDoyp DRypo ULpyo DLyop URopy',
        'RDopy LUpoy RUoyp LDypo DRpyo ULyop DLopy URpoy',
      ].join(' '),
    );
    assert.deepEqual([49, 50, 96].map(change), [1, 2, 48].map(change));
    const map = mapOf('@po\n*yt');
    const rows = ALL.map((variant) => printRows(variantOfMap(map, variant)).join('/'));
    assert.equal(rows.slice(0, 8).join(' '), '@po/*yt tp*/yo@ *ot/@yp yp@/to* @*/yp/ot tp/yo/*@ *@/yp/to yt/op/@*');
    assert.equal(new Set(rows).size, 48);
  });

  it('end a program as the map itself does', () => {
    holds(
      fc.property(maps, untidyPrograms, variants, (map, { program, text }, variant) => {
        const before = run(map, program);
        const after = run(variantOfMap(map, variant), programOf(variantOfProgramText(text, variant)));
        assert.deepEqual([after.outcome, after.segments.length], [before.outcome, before.segments.length]);
      }),
      500,
    );
  });

  it('have the same par, and are won by the variant of a winning program', () => {
    let wins = 0;
    holds(
      fc.property(maps, variants, (drawn, variant) => {
        const map = { ...drawn, boxLimit: null };
        const changed = variantOfMap(map, variant);
        const [before, after] = [solve(map), solve(changed)];
        assert.equal(after.kind, before.kind);
        if (before.kind !== 'solved' || after.kind !== 'solved') return;
        wins++;
        assert.equal(after.boxes, before.boxes);
        assert.ok(isWin(run(changed, programOf(variantOfProgramText(printProgram(before.program), variant))).outcome));
      }),
    );
    assert.ok(wins > 30, `${wins} maps could be won`);
  });

  it('turn into each other', () => {
    holds(
      fc.property(untidyPrograms, variants, variants, ({ text }, from, to) => {
        const turned = variantOfProgramText(variantOfProgramText(text, from), variantBetween(from, to));
        assert.equal(turned, variantOfProgramText(text, to));
      }),
    );
  });

  it("keep a map's comments, notation and spacing", () => {
    const text = '// title: Hook\r\n// boxes: 2\r\n  6 0 2 // top\r\n  1 1 7\r\n// end\r\n';
    const head = '// title: Hook\r\n// boxes: 2\r\n';
    assert.equal(variantOfMapText(text, 2), `${head}  7 1 1 // top\r\n  3 0 6\r\n// end\r\n`);
    assert.equal(variantOfMapText(text, 5), `${head}  6 1 // top\r\n  0 1\r\n  4 7\r\n// end\r\n`);
    assert.equal(variantOfMapText('@*\n-*\n-t // last\n', 5), '@--\n**t\n// last\n');
    assert.equal(variantOfMapText('@--', 1), null);
  });

  it('read the same from a map however it was saved', () => {
    for (const name of readdirSync(casePath('untidy')).filter((file) => file.endsWith('.map'))) {
      const text = caseText('untidy', name);
      assert.equal(variantOfMapText(text, 1), text);
      for (const variant of ALL.slice(1, 8)) {
        const expected = printRows(variantOfMap(caseMap('classic'), variant));
        assert.deepEqual(printRows(mapOf(variantOfMapText(text, variant))), expected, `${name} ${variant}`);
      }
    }
    holds(
      fc.property(maps, variants, fc.constantFrom('', ' ', ', ', '\t'), (map, variant, separator) => {
        const text = variantOfMapText(printRows(map, 'symbols', separator).join('\n'), variant);
        assert.deepEqual(printRows(mapOf(text)), printRows(variantOfMap(map, variant)));
      }),
    );
  });

  it("keep a program's comments, load line, spelling and mistakes", () => {
    for (const [before, after] of [
      ['load "Right p.map" // Right\n  right,DOWN # p', 'load "Right p.map" // Right\n  left,UP # p'],
      ['load up\nCond{Pink}{→} Cond{Y}{⬇\ufe0f}', 'load up\nCond{Orange}{←} Cond{P}{⬆\ufe0f}'],
      ['Rigth Loop{2}{Dwn,??} Cond{pnik}{Up', 'Lfet Loop{2}{Upp,??} Cond{ornage}{Down'],
      ['RightUp goLeft R "Down" Condp', 'LeftDown goRight L "Up" Condo'],
    ]) {
      assert.equal(variantOfProgramText(before, 2), after);
    }
    holds(
      fc.property(damagedPrograms, variants, (text, variant) => {
        const changed = variantOfProgramText(text, variant);
        assert.deepEqual(commentsOf(changed), commentsOf(text));
        assert.equal(parseProgram(changed).isValid, parseProgram(text).isValid);
      }),
      500,
    );
  });

  it("warn of directions and colours in all of a lesson's text, and nowhere else", () => {
    const text = 'load "up.map"\n# Go left.\n// Turn on pink.\nRight // down';
    const words = variantWordProblems(text).map(({ span }) => text.slice(span.start, span.end));
    assert.deepEqual(words, ['left', 'pink']);
  });
});
