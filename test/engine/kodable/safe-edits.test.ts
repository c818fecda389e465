import fc from 'fast-check';
import assert from 'node:assert/strict';
import { isError } from '../../../engine/common/problem';
import { applyEdits, replace } from '../../../engine/common/text';
import {
  type BoxEdit,
  CALL,
  COLOURS,
  editBoxes,
  formatProgram,
  isSafeProgramFix,
  move,
  parseMap,
  parseProgram,
  placeAt,
  printProgram,
  refactorings,
  replaceProgram,
  run,
  runProblems,
  suggest,
} from '../../../engine/kodable';
import { hintText } from '../../../engine/kodable/hints/text';
import { mapOf, programOf } from '../../support/cases';
import { commentsOf, damagedPrograms, mapSoup, untidyPrograms } from '../../support/kodable-texts';
import { holds } from '../../support/property';

const RUNS = 400;
const texts = fc.oneof(
  damagedPrograms,
  damagedPrograms,
  untidyPrograms.map(({ text }) => text),
);
const errorsIn = (text: string) => parseProgram(text).problems.filter(isError).length;
const notesOf = (text: string) =>
  (
    commentsOf(text)
      .join('\n')
      .match(/note\d?/g) ?? []
  )
    .sort()
    .join(' ');

function edited(text: string, edits) {
  const after = applyEdits(text, edits);
  const kept = notesOf(after).split(' ');
  const isKept = notesOf(text)
    .split(' ')
    .every((note) => !note || kept.splice(kept.indexOf(note) >>> 0, 1).length > 0);
  assert.ok(isKept, `a comment is lost in ${JSON.stringify(after)}`);
  return after;
}

describe('edits to a Kodable program, damaged or not', () => {
  it('loses no comment and adds no error in a fix, and seldom has to hold one back', () => {
    let [offered, heldBack] = [0, 0];
    const property = fc.property(texts, (text) => {
      for (const fix of parseProgram(text).problems.flatMap(({ fixes }) => fixes ?? [])) {
        if (isSafeProgramFix(text, fix)) {
          offered++;
          assert.ok(errorsIn(edited(text, fix.edits)) <= errorsIn(text), fix.title);
        } else {
          heldBack++;
          assert.ok(errorsIn(text) > 0, fix.title);
        }
      }
    });
    holds(property, RUNS);
    assert.ok(heldBack * 100 < offered, `${heldBack} of ${offered}`);
  });

  it('loses no comment and adds no error in a fix to a map', () => {
    const errorsInMap = (text: string) => parseMap(text).problems.filter(isError).length;
    const property = fc.property(mapSoup, fc.constantFrom('', '"@","t" '), (soup, cells) => {
      const text = `${cells}${soup}// "note"`;
      for (const fix of parseMap(text).problems.flatMap(({ fixes }) => fixes ?? [])) {
        const after = applyEdits(text, fix.edits);
        assert.ok(after.includes('"note"'), fix.title);
        assert.ok(cells || errorsInMap(after) <= errorsInMap(text), fix.title);
      }
    });
    holds(property, RUNS);
  });

  it('holds back a fix that would make things worse', () => {
    const text = '"Up ? Up ?"';
    const safe = parseProgram(text).problems[0].fixes.filter((fix) => isSafeProgramFix(text, fix));
    assert.deepEqual(
      safe.map(({ title }) => title),
      ['Make it a comment'],
    );
  });

  it('keeps the comments of what never ran', () => {
    const map = mapOf('@-t');
    const fixed = (text: string) => {
      const program = programOf(text);
      const problem = runProblems(text, program, map, run(map, program)).find(({ code }) => code === 'never-ran');
      return edited(text, problem?.fixes[0].edits ?? []);
    };
    assert.equal(fixed('Right Up Cond{p}{ // note\nUp}\n'), 'Right // note\n');
    holds(
      fc.property(texts, (text) => errorsIn(`Right ${text}`) > 0 || errorsIn(fixed(`Right ${text}`)) === 0),
      RUNS,
    );
  });

  it('loses no comment and adds no error in a box edit, a refactoring, formatting or a new program', () => {
    const property = fc.property(texts, fc.nat(), fc.nat(), (text, a, b) => {
      const program = parseProgram(text);
      const answer = { instructions: [move('Up')], definition: null };
      edited(text, replaceProgram(text, program, answer));
      if (!program.isValid) return;
      const [index, to] = [a, b].map((at) => at % (program.instructions.length || 1));
      const changes: BoxEdit[] = [
        { kind: 'insert', index, instruction: b % 2 ? CALL : move('Up') },
        { kind: 'remove', index },
        { kind: 'reorder', index, to },
        { kind: 'count', index, count: 2 },
        { kind: 'fill', owner: index, slot: b % 2, move: move('Up') },
        { kind: 'fill', owner: 'definition', slot: b % 3, move: move('Up') },
        { kind: 'remove-definition' },
      ];
      const start = a % text.length;
      for (const edits of [
        ...changes.map((change) => editBoxes(text, change)),
        ...refactorings(text, program, { start, end: start }).map(({ edits }) => edits),
      ]) {
        // A new function's boxes are empty until they are filled.
        const filled = edited(text, edits).replace('with ?? ?? ??', 'with Up Up Up');
        assert.equal(programOf(filled).load?.path, program.load?.path);
      }
      const tidy = edited(text, [replace({ start: 0, end: text.length }, formatProgram(text, program))]);
      assert.equal(printProgram(programOf(tidy)), printProgram(program));
    });
    holds(property, RUNS);
  });

  it('loses no comment in a hint or its answer', () => {
    const maps = ['@-*\n*b*\n*-t', '@-p-\n**b*\n**-t'].map((rows) => mapOf(rows));
    const check = (map, text: string) => {
      const { text: next, answer } = hintText(map, text);
      for (const after of [next, answer?.text ?? next]) edited(text, [replace({ start: 0, end: text.length }, after)]);
      return next;
    };
    assert.equal(check(maps[0], 'loa7 // note\n"a.map" Right'), 'load "a.map" // note\nRight');
    assert.equal(check(maps[0], 'Right load # note1\n// note2\n"a.map"'), 'load "a.map" # note1\n// note2\nRight');
    holds(
      fc.property(fc.constantFrom(...maps), texts, (map, text) => void check(map, check(map, text))),
      RUNS,
    );
  });

  it('loses no comment and doubles no braces in a completion', () => {
    const property = fc.property(texts, fc.nat(), (text, at) => {
      const place = placeAt(text, at % (text.length + 1));
      if (!place) return;
      const words =
        place.slot === 'path'
          ? [place.isQuoted ? 'b.map' : '"b.map"']
          : suggest(place, parseProgram(text), COLOURS).map(({ label, text: words = label }) => words);
      for (const word of words) {
        edited(text, [replace(place.span, word)]);
        assert.doesNotMatch(word.slice(-1) + text.slice(place.span.end), /^\}\s*\{|^""/);
      }
    });
    holds(property, RUNS);
  });
});
