import fc from 'fast-check';
import assert from 'node:assert/strict';
import { applyEdits, textOf } from '../../../engine/common/text';
import { compile, listing } from '../../../engine/droids/program/compile';
import { formatProgram } from '../../../engine/droids/program/format';
import { describeKeyword, KEYWORDS } from '../../../engine/droids/program/keywords';
import { parseProgram } from '../../../engine/droids/program/parse';
import { holds } from '../../support/property';
import { anyProgram, codeOf, programOf } from './support';

const EXAMPLE = 'BEGIN IF-next-is-enemy hack END WHILE-next-is-empty move END END';

describe('DroidCo: compiling', () => {
  it('gives the code, and the word of each address', () => {
    const { code, spans } = compile(programOf(EXAMPLE));
    assert.deepEqual(code, [-8, 3, -4, -12, 7, -1, 3]);
    const words = spans.map((span) => textOf(EXAMPLE, span).split('-')[0]);
    assert.deepEqual(words, ['IF', 'IF', 'hack', 'WHILE', 'WHILE', 'move', 'END']);
  });

  it('numbers every action and test', () => {
    assert.deepEqual(codeOf('BEGIN move turn-right turn-left hack skip END'), [-1, -2, -3, -4, -5]);
    const tests = ['ally', 'not-ally', 'enemy', 'not-enemy', 'wall', 'not-wall', 'empty', 'not-empty'];
    const codes = tests.map((test) => codeOf(`BEGIN IF-next-is-${test} END END`)[0]);
    assert.deepEqual(codes, [-6, -7, -8, -9, -10, -11, -12, -13]);
  });

  it('lists the code', () => {
    assert.deepEqual(listing(codeOf('BEGIN WHILE-next-is-empty move END END')), [
      'address  code   meaning',
      '      0  -12 4  test next-is-empty; if false, go to 4',
      '      2  -1     move',
      '      3  0      go to 0',
      '      4         start again from 0',
    ]);
  });

  it('describes a condition', () => {
    assert.match(describeKeyword('WHILE-next-is-not-wall'), /again and again, while the tile in front is not a wall/);
  });
});

describe('DroidCo: problems', () => {
  // The text, its one problem, the text that it marks, and the text after the first fix.
  const cases = [
    ['', 'empty-program', '', 'BEGIN\nEND\n'],
    ['// mine', 'empty-program', '', '// mine\nBEGIN\nEND\n'],
    ['BEGIN Move END', 'spelling', 'Move', 'BEGIN move END'],
    ['BEGIN turn–left END', 'spelling', 'turn–left', 'BEGIN turn-left END'],
    ['BEGIN mvoe END', 'unknown-word', 'mvoe', 'BEGIN move END'],
    ['BEGIN left END', 'unknown-word', 'left', 'BEGIN turn-left END'],
    ['BEGIN banana END', 'unknown-word', 'banana', 'BEGIN END'],
    ['BEGIN turn left END', 'unknown-word', 'turn left', 'BEGIN turn-left END'],
    ['BEGIN if next is wall END END', 'unknown-word', 'if next is wall', 'BEGIN IF-next-is-wall END END'],
    ['BEGIN IF-not-wall END END', 'unknown-word', 'IF-not-wall', 'BEGIN IF-next-is-not-wall END END'],
    ['move END', 'missing-begin', 'move', 'BEGIN\nmove END'],
    ['move BEGIN END', 'missing-begin', 'move', 'BEGIN\nmove END'],
    ['BEGIN BEGIN END', 'extra-begin', 'BEGIN', 'BEGIN END'],
    ['BEGIN move // go', 'missing-end', 'BEGIN', 'BEGIN move // go\nEND'],
    [
      'BEGIN\n  IF-next-is-enemy\n    hack\n  move\nEND',
      'missing-end',
      'IF-next-is-enemy',
      'BEGIN\n  IF-next-is-enemy\n    hack\n  END\n  move\nEND',
    ],
    ['BEGIN move END END', 'extra-end', 'END', 'BEGIN move END'],
    ['BEGIN move END hack END', 'extra-end', 'END', 'BEGIN move hack END'],
    ['BEGIN move END hack', 'extra-end', 'END', 'BEGIN move hack\nEND'],
    ['BEGIN WHILE-next-is-wall END move END', 'never-acts', 'WHILE-next-is-wall', 'BEGIN move END'],
    ['BEGIN WHILE-next-is-wall IF-next-is-enemy hack END END END', 'never-acts', 'WHILE-next-is-wall', 'BEGIN END'],
    [
      'BEGIN IF-next-is-wall WHILE-next-is-empty move END END END',
      'never-acts',
      'WHILE-next-is-empty',
      'BEGIN IF-next-is-wall END END',
    ],
  ];
  for (const [text, code, marked, fixed] of cases) {
    it(`${code}: ${JSON.stringify(text)}`, () => {
      const { problems } = parseProgram(text);
      assert.deepEqual(
        problems.map((problem) => [problem.code, textOf(text, problem.span)]),
        [[code, marked]],
      );
      assert.equal(applyEdits(text, problems[0].fixes[0].edits), fixed);
      assert.deepEqual(parseProgram(fixed).problems, []);
    });
  }

  it('does not warn of a loop that can act for some sight, or after an action', () => {
    assert.deepEqual(parseProgram('BEGIN WHILE-next-is-not-wall IF-next-is-enemy hack END END END').problems, []);
    assert.deepEqual(parseProgram('BEGIN IF-next-is-wall turn-left WHILE-next-is-empty move END END END').problems, []);
  });

  it('names what lacks an END, even with no BEGIN', () => {
    const missing = parseProgram('move IF-next-is-wall').problems.filter(({ code }) => code === 'missing-end');
    const messages = missing.map(({ message }) => message);
    assert.deepEqual(messages, ['The program needs an END to close it.', 'IF-next-is-wall needs an END to close it.']);
  });

  it('reports every error at once', () => {
    const codes = parseProgram('BEGIN mvoe IF-next-is-wall hakc').problems.map(({ code }) => code);
    assert.deepEqual(codes, ['missing-end', 'unknown-word', 'missing-end', 'unknown-word']);
  });

  it('reads any white space, and comments against a word', () => {
    assert.deepEqual(codeOf('\ufeffBEGIN\r\tmove//go\r\n\u00a0hack\u200b END'), [-1, -4]);
  });

  it('stops at its limits', () => {
    const nested = (depth) => `BEGIN ${'IF-next-is-wall '.repeat(depth)} skip ${'END '.repeat(depth)} END`;
    const codesOf = (text) => parseProgram(text).problems.map(({ code }) => code);
    assert.deepEqual(codesOf(nested(200)), []);
    assert.deepEqual(codesOf(nested(201)), ['too-deep']);
    assert.deepEqual(codesOf(`BEGIN ${'move '.repeat(100_000)} END`), ['too-long']);
    assert.equal(codesOf('? '.repeat(5000)).at(-1), 'too-many-problems');
  });

  it('can mend any jumble of words by its first fixes', () => {
    const jumble = fc.array(fc.constantFrom(...KEYWORDS.slice(0, 9), 'END', 'oops', '\n', '\n  ', '// note\n'));
    const check = (words) => {
      let text = words.join(' ');
      for (let round = 0; round < 40 && !parseProgram(text).isValid; round++) {
        text = applyEdits(text, parseProgram(text).problems[0].fixes[0].edits);
      }
      programOf(text);
    };
    holds(fc.property(jumble, check));
  });
});

describe('DroidCo: formatting', () => {
  it('indents blocks, and keeps comments, blank lines and line ends', () => {
    const text = '// top\r\nbegin if-next-is-enemy   // near\r\nhack\r\n// last\r\nEND\r\n\r\n\r\nmove END';
    const tidy =
      '// top\r\nBEGIN\r\n\tIF-next-is-enemy // near\r\n\t\thack\r\n\t\t// last\r\n\tEND\r\n\r\n\tmove\r\nEND\r\n';
    assert.equal(formatProgram(text, '\t'), tidy);
  });

  it('leaves a text with errors alone', () => {
    assert.equal(formatProgram('BEGIN  mvoe END'), 'BEGIN  mvoe END');
  });

  it('keeps the code, and changes nothing a second time', () => {
    const check = (text) => {
      const tidy = formatProgram(text);
      assert.deepEqual(codeOf(tidy), codeOf(text));
      assert.equal(formatProgram(tidy), tidy);
    };
    holds(fc.property(anyProgram, check), 100);
  });
});
