import fc from 'fast-check';
import assert from 'node:assert/strict';
import { textOf } from '../../../engine/common/text';
import { hintText } from '../../../engine/kodable/hints/text';
import { parseProgram } from '../../../engine/kodable/program/parse';
import { run } from '../../../engine/kodable/run/run';
import { caseJson, caseMap, mapOf, programOf } from '../../support/cases';
import { commentsOf } from '../../support/kodable-texts';
import { holds } from '../../support/property';

/** Won by Right Down Right. */
const ZIGZAG = '@-*\n*b*\n*-t';

describe('hints on a text', () => {
  const edits = {
    'starts an empty file': ['', 'Right\n'],
    'starts after the load line and the comments': ['load "a.map"\n// try it', 'load "a.map"\n// try it\nRight\n'],
    'adds on the same line, before a comment': ['right # go\n', 'right Down # go\n'],
    'replaces only what is wrong': ['Right, down, Left // hm\n', 'Right, down, Right // hm\n'],
    'goes on with a line for each instruction': [
      '  Right\r\n  Down // in\r\n',
      '  Right\r\n  Down // in\r\n  Right\r\n',
    ],
    'keeps comments among what goes': ['Right Up // a\nLoop{2}{Up, // b\nUp}\n', 'Right Down // a\n// b\n'],
    'mends a misspelt word': ['Right Dwon Right', 'Right Down Right'],
    'mends one slip at a time': ['Rigth Dwon Right', 'Right Dwon Right'],
    'mends a brace': ['Loop{1}{Right,Down Right', 'Loop{1}{Right,Down} Right'],
    'makes a title a comment': ['My program\nRight Down Right', '// My program\nRight Down Right'],
    'cuts where it would have to guess a count': ['Right Loop{Down,Right}', 'Right Down'],
    'removes a stray sign that touches a word': ['Right?Down', 'Right Down'],
    'defines a function that is called': ['Right Function', 'Right Function\nwith Down Right Up\n'],
    'clears a broken definition': ['Right\nwith Up\n', 'Right\nDown\n'],
    'clears what follows a win': ['Right Down Right }\n', 'Right Down Right\n'],
    'mends a misspelt load': ['laod “a.map”\nRight', 'load "a.map"\nRight'],
    'moves a late load to the top': ['// hi\nRight\nload "a.map"\n', '// hi\nload "a.map"\nRight\n'],
  };
  for (const [name, [before, after]] of Object.entries(edits)) {
    it(name, () => assert.equal(hintText(mapOf(ZIGZAG), before).text, after));
  }

  it('changes nothing on a won program or an unsolvable map, even with mistakes in the text', () => {
    for (const [map, text, kind] of [
      [ZIGZAG, 'right down right', 'won'],
      ['@*t', 'Rigth', 'unsolvable'],
    ]) {
      const { kind: found, text: after, place } = hintText(mapOf(map), text);
      assert.deepEqual([found, after, place], [kind, text, null]);
    }
  });

  it('says what it removed', () => {
    assert.match(hintText(mapOf(ZIGZAG), 'Right Cond\nUp').message, /^Take away "Cond Up".* Next comes Down\./);
  });

  it('keeps a winning program with slips in it, and says what it mended', () => {
    const won = 'Right Up Down Right Up Right Down Right Up Down Cond{p}{Right}';
    const one = hintText(caseMap('classic'), won.replace('Right', 'Rigth'));
    const message = 'There is a slip at "Rigth". Change to Right. That wins!';
    assert.deepEqual([one.text, one.message, one.answer], [won, message, null]);
    assert.equal(hintText(caseMap('classic'), won.replaceAll('Right', 'Rigth')).answer.text, won);
  });

  it('says where it goes wrong without giving the step away', () => {
    for (const [map, text, marked, message, tile] of [
      [ZIGZAG, 'Right Up Down', 'Up', /^The first instruction is good\. The ball can't roll Up/, 1],
      [ZIGZAG, 'Right Down', 'Down', /^Good so far!/, 7],
      [ZIGZAG, 'Right Dwon', 'Dwon', /isn't an instruction/, undefined],
      [
        `// boxes: 3\n${ZIGZAG}`,
        'Right Left',
        'Left',
        /2nd instruction, Left, there is no way to win within 3 boxes/,
        0,
      ],
    ] as const) {
      const { place } = hintText(mapOf(map), text);
      assert.match(place.message, message);
      assert.deepEqual([textOf(text, place.span), place.tile], [marked, tile]);
    }
  });

  it('gives a hint for a huge program that goes round in circles, though its time is up', () => {
    const map = mapOf('@--*\n**-*\n**-t');
    const budget = { isOutOfTime: () => true, bytes: 1e8 };
    const loops = (count: number) => 'Loop{5}{Right,Left}\n'.repeat(count);
    const full = hintText(map, loops(100_000), { budget });
    assert.equal(full.text.trim(), `${loops(1)}Right`);
    assert.equal(full.place.message, 'From the 2nd instruction on, the ball only goes round in circles.');
    assert.equal(run(map, programOf(full.answer.text)).outcome, 'won');
    // With room for the rest, the learner's work stays, unless the box limit forbids it.
    assert.equal(hintText(map, `${loops(3000)}Up`, { budget }).text, `${loops(3000)}Right`);
    assert.equal(hintText({ ...map, boxLimit: 3 }, loops(3000), { budget }).text.trim(), 'Right');
  });

  it("names a terminal's colour codes as the one cause, and removes them", () => {
    for (const escape of ['\x1b', '^[', '␛', '\\033', '']) {
      const text = `${escape}[1;32mRight${escape}[0m Down ${escape}[36mRight${escape}[0m // note`;
      assert.deepEqual(
        parseProgram(text).problems.map(({ code }) => code),
        ['colour-codes'],
      );
      assert.equal(hintText(mapOf(ZIGZAG), text).text, 'Right Down Right // note');
    }
    assert.equal(parseProgram('Rigth // \x1b[0m').problems[0].code, 'unknown-word');
  });

  it('wins at par when followed from an empty file', () => {
    for (const name of ['classic', 'function', 'loops', 'stairs']) {
      const { boxes } = caseJson('solutions.json').find(({ map }) => map === name);
      assert.equal(run(caseMap(name), programOf(follow(caseMap(name), ''))).boxes, boxes);
    }
  });

  it('wins when followed from any text, keeping its load line, comments and line ends', () => {
    const maps = ['conditional', 'function', 'stairs'].map((name) => caseMap(name));
    maps.push(mapOf(ZIGZAG), mapOf(`// boxes: 3\n${ZIGZAG}`), { ...caseMap('function'), boxLimit: 12 });
    const pieces = [
      ...'Right Right right Down Down Up Left Function Cond{p}{Down} Cond{y}{Down} Loop{2}{Right,Up}'.split(' '),
      ...'Rigth ? , } Loop{9}{Up,Up} Cond{ with'.split(' '),
      ...['with Right Cond{y}{Down} Down', 'with Right Down Right', '// note\n', '# Up\n', '\n', 'load "b.map"'],
    ];
    const texts = fc
      .tuple(
        fc.constantFrom('', 'load "a.map"\n', '// top\nload a.map '),
        fc.array(fc.tuple(fc.constantFrom(...pieces), fc.constantFrom(' ', ' ', ' ', '\n', '')), { maxLength: 9 }),
        fc.constantFrom('\n', '\r\n'),
      )
      .map(([top, parts, lineEnd]) => (top + parts.flat().join('')).replaceAll('\n', lineEnd));
    const notesOf = (text) => commentsOf(text).flatMap((comment) => comment.match(/\/\/ note|\/\/ top|# Up/g) ?? []);

    holds(
      fc.property(fc.constantFrom(...maps), texts, (map, text) => {
        const { answer } = hintText(map, text);
        for (const after of [follow(map, text), ...(answer ? [answer.text] : [])]) {
          assert.equal(run(map, programOf(after)).outcome, 'won');
          // Stray words may become comments too.
          assert.deepEqual(notesOf(after), notesOf(text));
          assert.equal(parseProgram(after).load?.path, parseProgram(text).load?.path);
          assert.doesNotMatch(after, text.includes('\r') ? /(?<!\r)\n/ : /\r/);
        }
      }),
      120,
    );
  });
});

function follow(map, text: string) {
  for (let hints = 0; hints < 40; hints++) {
    const hint = hintText(map, text);
    if (hint.kind === 'won') return text;
    assert.notEqual(hint.text, text);
    text = hint.text;
  }
  assert.fail(`the hints never win: ${text}`);
}
