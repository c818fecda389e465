import fc from 'fast-check';
import assert from 'node:assert/strict';
import { applyEdits, textOf } from '../../../engine/common/text';
import { convertMap, formatMap, formatProgram } from '../../../engine/kodable/editing/format';
import { hoverProgram } from '../../../engine/kodable/editing/hover';
import { placeAt } from '../../../engine/kodable/editing/place';
import { boxChange, refactorings } from '../../../engine/kodable/editing/refactor';
import { nameMap, Splicer } from '../../../engine/kodable/editing/splice';
import { tileRuns } from '../../../engine/kodable/editing/tint';
import { parseMap } from '../../../engine/kodable/map/parse';
import { printMap } from '../../../engine/kodable/map/print';
import { TILE_NAMES } from '../../../engine/kodable/map/tiles';
import { parseProgram } from '../../../engine/kodable/program/parse';
import { printInstructions, printProgram } from '../../../engine/kodable/program/print';
import { boxesOf, unroll } from '../../../engine/kodable/program/program';
import { mapOf, programOf } from '../../support/cases';
import { commentsOf, maps, mapSoup, programs, programSoup, untidyPrograms } from '../../support/kodable-texts';
import { holds } from '../../support/property';
import { assertInside } from '../../support/readers';

const movesOf = (text: string) => printInstructions(Array.from(unroll(programOf(text)), ({ move }) => move));

/** An editor refuses edits that overlap. */
function applied(text: string, edits) {
  const spans = edits.map(({ span }) => span).sort((a, b) => a.start - b.start);
  assert.ok(
    spans.every((span, index) => index === 0 || spans[index - 1].end <= span.start),
    'edits overlap',
  );
  return applyEdits(text, edits);
}

describe('refactoring a Kodable program', () => {
  function offers(marked: string) {
    const text = marked.replaceAll('‸', '');
    const start = marked.indexOf('‸');
    const span = { start, end: Math.max(start, marked.lastIndexOf('‸') - 1) };
    const found = refactorings(text, parseProgram(text), span);
    return Object.fromEntries(found.map(({ title, edits }) => [title, applied(text, edits)]));
  }

  const CASES = [
    ['Left Up Ri‸ght Up Right Up Right', 'Fold into a loop (7 → 4 boxes)', 'Left Loop{3}{Up,Right}'],
    ['‸Up Right Up Right‸ Up Right', 'Fold into a loop (6 → 5 boxes)', 'Loop{2}{Up,Right} Up Right'],
    ['Loop{2}{Up,Right} ‸Up Right', 'Fold into a loop (5 → 3 boxes)', 'Loop{3}{Up,Right}'],
    ['‸Up Right // a\nUp Right', 'Fold into a loop (4 → 3 boxes)', 'Loop{2}{Up,Right} // a\n'],
    ['Lo‸op{2}{Up,Right}Down', 'Unroll the loop (4 → 5 boxes)', 'Up Right Up Right Down'],
    ['Up Lo‸op{0}{Up,Right} Down', 'Unroll the loop (5 → 2 boxes)', 'Up Down'],
    [
      'Up Left Down Right Up Le‸ft Down\n',
      'Extract the function in 2 places (7 → 6 boxes)',
      'Function Right Function\nwith Up Left Down\n',
    ],
    [
      'Function ‸Up Left Down with Up Left Down',
      'Call the function in 1 place (7 → 5 boxes)',
      'Function Function with Up Left Down',
    ],
    ['Fun‸ction Right\nwith Up Left Down\n', 'Inline the function (5 → 4 boxes)', 'Up Left Down Right\n'],
    ['Function Function wi‸th Up Up Up', 'Inline the function (5 → 6 boxes)', 'Up Up Up Up Up Up'],
    ['Function ‸Function with Up Up Up', 'Inline this call (5 → 7 boxes)', 'Function Up Up Up with Up Up Up'],
  ];
  for (const [marked, title, expected] of CASES) {
    it(`${title}: ${JSON.stringify(marked)}`, () => assert.equal(offers(marked)[title], expected));
  }

  it('offers nothing on a broken program, or where nothing fits', () => {
    assert.deepEqual(offers('‸Up Right Up Right Rigth'), {});
    assert.deepEqual(offers('‸Up Right'), {});
  });

  it('keeps the moves and the comments, and tells the true change in boxes', () => {
    const seen = new Set();
    const property = fc.property(untidyPrograms, fc.nat(), fc.constantFrom(0, 0, 40), ({ text }, at, length) => {
      const start = at % (text.length + 1);
      for (const { title, edits } of refactorings(text, programOf(text), { start, end: start + length })) {
        const after = applied(text, edits);
        assert.equal(movesOf(after), movesOf(text));
        assert.deepEqual(commentsOf(after), commentsOf(text));
        assert.ok(title.endsWith(`(${boxChange(boxesOf(programOf(text)), boxesOf(programOf(after)))})`), title);
        seen.add(title.split(' ')[0]);
      }
    });
    holds(property, 1500);
    assert.deepEqual([...seen].sort(), ['Call', 'Extract', 'Fold', 'Inline', 'Unroll']);
  });

  it('gives a program any other ending, and loses no comment', () => {
    const property = fc.property(untidyPrograms, programs, fc.nat(), ({ text, program }, other, at) => {
      const kept = at % (program.instructions.length + 1);
      const instructions = [...program.instructions.slice(0, kept), ...other.instructions];
      const calls = instructions.some(({ kind }) => kind === 'call');
      const whole = { instructions, definition: other.definition ?? (calls ? program.definition : null) };
      const after = applied(text, new Splicer(text, programOf(text)).ending(kept, whole));
      assert.equal(printProgram(programOf(after)), printProgram(whole));
      assert.deepEqual(commentsOf(after), commentsOf(text));
    });
    holds(property, 500);
  });

  it('names a map, whatever quotes its name holds', () => {
    for (const text of ['Up', "load 'a.map' Up", 'load a.map\nUp', '\ufeffUp']) {
      for (const path of ['my maps/b.map', "Sam's.map", 'the "best".map']) {
        assert.equal(programOf(applyEdits(text, [nameMap(text, programOf(text), path)])).load.path, path);
      }
    }
  });
});

describe('formatting Kodable files', () => {
  const tidyProgram = (text: string) => formatProgram(text, programOf(text));
  const tidyMap = (text: string) => formatMap(text, parseMap(text).layout);

  it('spells a program one way, and keeps its lines and comments', () => {
    assert.equal(
      tidyProgram(
        '\r\n# mine \r\nLOAD “a.map” right,  cond { pink } {down}// turn\r\n\r\n\r\n  function with up,up,up',
      ),
      '# mine\r\nload "a.map"\r\nRight Cond{p}{Down} // turn\r\n\r\nFunction\r\nwith Up Up Up\r\n',
    );
    assert.equal(tidyProgram(' \n'), '');
  });

  it('keeps any program, its comments and its line ends, and then changes nothing', () => {
    const property = fc.property(untidyPrograms, ({ text, program }) => {
      const tidy = tidyProgram(text);
      assert.equal(printProgram(programOf(tidy)), printProgram(program));
      assert.equal(programOf(tidy).load?.path, programOf(text).load?.path);
      assert.deepEqual(commentsOf(tidy), commentsOf(text));
      assert.deepEqual(new Set((text + ' ' + tidy).match(/\r\n?|\n/g)).size, Number(/[\r\n]/.test(text + tidy)));
      assert.equal(tidyProgram(tidy), tidy);
    });
    holds(property, 500);
  });

  it('gives a map one row a line, spaced only if it was', () => {
    assert.equal(tidyMap('\n// title: A \n\n  @—B// top\r\n\n****E'), '// title: A\n\n@---b // top\n****t\n');
    assert.equal(tidyMap('6,0,5\r\n1\t1  7'), '6 0 5\r\n1 1 7\r\n');
    assert.equal(tidyMap('@–b ***t // two'), '@--b\n***t // two\n');
  });

  it('keeps any valid map, in formatting and in converting, and then changes nothing', () => {
    const noise = fc.array(fc.constantFrom('', '', '', ' ', ',', '\t'), { minLength: 1 });
    const spaced = fc
      .tuple(maps, noise)
      .map(([map, gaps]) =>
        printMap({ ...map, title: null, boxLimit: null }).replace(/./g, (tile, at) => tile + gaps[at % gaps.length]),
      );
    const property = fc.property(
      fc.oneof(
        spaced,
        maps.map((map) => printMap(map, 'digits')),
        mapSoup,
      ),
      (text) => {
        const { map, layout } = parseMap(text);
        if (!map) return;
        const tidy = tidyMap(text);
        assert.deepEqual([mapOf(tidy), tidyMap(tidy)], [map, tidy]);
        for (const notation of ['digits', 'symbols'] as const) {
          const converted = parseMap(applied(text, convertMap(text, layout, notation)));
          assert.deepEqual([converted.map, converted.layout.notation], [map, notation]);
        }
      },
    );
    holds(property, 1500);
  });
});

describe('reading the text around a cursor', () => {
  it('never throws, and stays inside any text', () => {
    const property = fc.property(programSoup, fc.nat(), (text, at) => {
      const offset = at % (text.length + 1);
      const place = placeAt(text, offset);
      assertInside(text, [place, hoverProgram(text, parseProgram(text), offset, null)]);
      assert.ok(!place || (place.span.start <= offset && offset <= place.span.end));
    });
    holds(property, 1000);
  });

  it('finds the stretches of a row to tint', () => {
    const runsOf = (line: string) => tileRuns(line).map((run) => `${TILE_NAMES[run.tile]}:${textOf(line, run)}`);
    assert.deepEqual(runsOf('  **@—-xP // b'), ['grass:**', 'start:@', 'path:—-', 'pink:P']);
    assert.deepEqual(runsOf('1 1 5 7 '), ['grass:1 1 ', 'star:5 ', 'flag:7']);
    assert.deepEqual(runsOf('Level one'), []);
  });
});
