import fc from 'fast-check';
import assert from 'node:assert/strict';
import { isError } from '../../../engine/common/problem';
import { applyEdits, textOf } from '../../../engine/common/text';
import { parseProgram } from '../../../engine/kodable/program/parse';
import { printProgram } from '../../../engine/kodable/program/print';
import { caseText } from '../../support/cases';
import { programs, programSoup } from '../../support/kodable-texts';
import { holds } from '../../support/property';
import { itReports } from '../../support/readers';

const LOOP = 'Loop{2}{Right,Up}';
const COND = 'Cond{p}{Down}';

const errorsOf = (text: string) => parseProgram(text).problems.filter(isError);
const marksOf = (text: string) => errorsOf(text).map(({ span }) => textOf(text, span));

/** Applies preferred fixes until no error has one. */
function mended(original: string) {
  let text = original;
  for (let round = 0; round < 100; round++) {
    const fix = errorsOf(text).find(({ fixes }) => fixes?.length)?.fixes[0];
    if (!fix) return text;
    text = applyEdits(text, fix.edits);
  }
  assert.fail(`the fixes never end: ${JSON.stringify(original)} became ${JSON.stringify(text)}`);
}

function assertKeepsMoves(before: string, after: string) {
  for (const word of [/\bLeft\b/g, /\bRight\b/g, /\bUp\b/g, /\bDown\b/g]) {
    const [had, has] = [before, after].map((text) => text.match(word)?.length ?? 0);
    assert.ok(has >= had, `${JSON.stringify(before)} became ${JSON.stringify(after)}`);
  }
}

describe('errors and fixes in a Kodable program', () => {
  const whole = (text, code, fixed?) => [text, `${code}: ${text}`, fixed];
  itReports(parseProgram, [
    ...['Loop{', 'Loop{}', 'Loop{2', 'Loop{2}', 'Loop{2}{}', 'Cond{', 'Cond{}', 'Cond{p', 'Cond{p}'].map((text) =>
      whole(text, 'incomplete-instruction'),
    ),
    ...['Loop 2 Right Up', 'Loop2{Right,Up}', 'Loop(2)(Right,Up)', 'Loop{2,Right,Up}', 'Loop 2 times Right and Up'].map(
      (text) => whole(text, 'missing-brace', LOOP),
    ),
    ...['Cond{p,Down}', 'Cond p Down', 'Cond(p)(Down)', 'Condp{Down}'].map((text) =>
      whole(text, 'missing-brace', COND),
    ),
    whole('Cond{p}{}', 'expected-direction'),
    whole('Loop{2}{Right;Up}', 'missing-comma', LOOP),
    whole('Loop{2}{Right}{Up}', 'missing-comma', LOOP),
    whole('Loop{Right,Up}', 'loop-count', LOOP),
    whole('Loop{}{Right,Up}', 'loop-count', LOOP),
    whole('Loop{Right,Up}{2}', 'wrong-order', LOOP),
    whole('Cond{Down}{p}', 'wrong-order', COND),
    whole('Cond{Down}', 'unknown-colour', COND),
    whole('Cond{p, // pink\nDown}', 'missing-brace', `// pink\n${COND}`),
    whole('Function{Right,Up,Down}', 'misplaced-definition', 'Function with Right Up Down'),
    ['Function(Up,Up,Up) Function', 'misplaced-definition: Function(Up,Up,Up)', 'Function Function\nwith Up Up Up'],
    ['Function with {Up,Up,Up}', 'unexpected-text: with {Up,Up,Up}', 'Function with Up Up Up'],
    ['Loop{2}{Cond{p,Down},Up}', 'missing-brace: Cond{p,Down}', `Loop{2}{${COND},Up}`],
    ['Loop{2}{Up,Cond{}}', 'incomplete-instruction: Cond{}'],
    ['Loop{2}{RightUp}', 'missing-comma: Right', LOOP],
    ['Cond{Down}{Up}', 'unknown-colour: Down'],
    ['Cond{p}{Down,Up}', 'unexpected-text: Up'],
    whole('RightUp', 'unknown-word', 'Right Up'),
    [`Up${LOOP}`, 'unknown-word: UpLoop', `Up ${LOOP}`],
    ['Right();', 'unexpected-text: ();', 'Right'],
    ['1. Right', 'unexpected-text: 1.', 'Right'],
    whole('"Right Up"', 'unexpected-text', 'Right Up'),
    whole('/* hi */', 'unexpected-text', '// hi'),
    ['/* go\r\n Up */ Left', 'unexpected-text: /* go\r\n Up */', '// go\r\n// Up\r\nLeft'],
    ...['My first program', 'My program with a loop', 'Go right to the star'].map((text) =>
      whole(text, 'unknown-word', `// ${text}`),
    ),
    ['Up my note Down', 'unknown-word: my note', 'Up // my note\nDown'],
    whole('→', 'arrow', 'Right'),
    ['Up⬇\ufe0f', 'arrow: ⬇\ufe0f', 'Up Down'],
    ['Loop{٣}{Right,Up}', 'other-keyboard: ٣', 'Loop{3}{Right,Up}'],
    ['Loop{2}{Right，Up}', 'other-keyboard: ，', LOOP],
    ['Loop｛２｝｛Right、Up｝', 'other-keyboard: ｛', LOOP],
    ['Cond{p}｛Down｝', 'other-keyboard: ｛', COND],
    ['Cond{p}{↓}', 'arrow: ↓', COND],
    ['Up،Down', 'extra-comma: ،', 'Up Down'],
    whole('Loop（2）（Right,Up）', 'missing-brace', LOOP),
    whole('Loop【2】【Right,Up】', 'missing-brace', LOOP),
    ['\u202aUp\u2060 Dwon\u202c', 'unknown-word: Dwon', '\u202aUp\u2060 Down\u202c'],
    whole('Ｕｐ', 'unknown-word', 'Up'),
    whole('D“own', 'unknown-word', 'Down'),
    whole('"Ri\'ght\'Up"', 'unexpected-text', 'Right Up'),
    ['"Right Up // note', 'unexpected-text: "', 'Right Up // note'],
    ['Right Cond{"p}{Down} // note', `missing-brace: Cond{"p}{Down}`, `Right ${COND} // note`],
    ['load "a.map // note', 'missing-quote: "a.map', 'load "a.map" // note'],
    ['Loop{6}{Up, // a\nLeft}', 'loop-count: 6', 'Loop{5}{Up,Left} Up Left // a\n'],
    [
      'with // one\nLeft Up // two\nRight\n',
      'unused-definition: with // one\nLeft Up // two\nRight',
      '// one\n// two\n',
    ],
    whole('moveLeft', 'unknown-word', 'Left'),
    ['@-t', 'map-as-program: '],
    ['// title: One\n6 0 0\n1 1 7', 'map-as-program: '],
    [caseText('maps', 'classic.map'), 'map-as-program: '],
    ['-----\nUp', 'unexpected-text: -----', 'Up'],
  ]);

  it('gives one error at most at each keystroke, with or without closed braces, and leaves the next line alone', () => {
    for (const instruction of [LOOP, COND]) {
      for (let length = 4; length < instruction.length; length++) {
        const typed = instruction.slice(0, length);
        for (const text of /\{[^}]*$/.test(typed) ? [typed, `${typed}}`] : [typed]) {
          for (const rest of ['', `\n${LOOP} Left`]) {
            assert.equal(errorsOf(text + rest).length, Number(text !== instruction), text + rest);
          }
        }
      }
    }
  });

  it('says what comes next', () => {
    assert.match(errorsOf('Loop{')[0].message, /^Next comes a count/);
    assert.match(errorsOf('Loop{2}')[0].message, /^Next come two moves/);
    assert.match(errorsOf('Cond{}')[0].message, /^Next comes a colour/);
    assert.match(errorsOf('Cond{y}')[0].message, /^Next comes a direction.*Cond\{y\}/);
  });

  it('gives independent mistakes an error each', () => {
    assert.deepEqual(marksOf('Loop{6}{Rigth,Up}'), ['6', 'Rigth']);
    assert.deepEqual(marksOf('Cond{blue}{Dwon} banana Rigth\n1. Up;'), ['blue', 'Dwon', 'banana', 'Rigth', '1.', ';']);
  });

  it('adds no mark that an open quote or an unfinished Cond would swallow', () => {
    for (const text of ["Cond{p}{'", 'Loop{2}{Cond p Cond}']) assert.equal(mended(text), text);
  });

  const MARKS = ['', ' ', '{', '}', '(', ')', ',', ';', '}{', '\n', ' my note ', '1.', '→'];
  const damaged = fc
    .tuple(programs, fc.array(fc.tuple(fc.nat(), fc.constantFrom(...MARKS)), { minLength: 1, maxLength: 4 }))
    .map(([program, changes]) => {
      const tokens = printProgram(program).match(/\w+|./g) ?? [];
      const places = [...tokens.keys()].filter((index) => !/\w/.test(tokens[index]));
      for (const [place, mark] of places.length > 0 ? changes : []) tokens[places[place % places.length]] = mark;
      return tokens.join('');
    });

  it('never loses a move or loops, when preferred fixes are applied to a damaged program', () => {
    holds(
      fc.property(damaged, (text) => assertKeepsMoves(text, mended(text).replace(/\/\/.*/g, ''))),
      1000,
    );
  });

  it('never deletes a move or loops, whatever the text', () => {
    holds(
      fc.property(programSoup, (text) => assertKeepsMoves(text, mended(text))),
      1000,
    );
  });
});
