import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { decodeText } from '../../../engine/common/encoding';
import { MAX_FILE_BYTES } from '../../../engine/common/limits';
import { MAX_PROBLEMS } from '../../../engine/common/problem';
import { textOf } from '../../../engine/common/text';
import { parseMap } from '../../../engine/kodable/map/parse';
import { parseProgram } from '../../../engine/kodable/program/parse';
import { printProgram } from '../../../engine/kodable/program/print';
import { MAX_INSTRUCTIONS } from '../../../engine/kodable/program/program';
import { run } from '../../../engine/kodable/run/run';
import { caseMap, casePath, caseText, programOf } from '../../support/cases';
import { programs, programSoup, untidyPrograms } from '../../support/kodable-texts';
import { holds } from '../../support/property';
import { assertInside, itReports } from '../../support/readers';

const codesOf = (text: string) => parseProgram(text).problems.map(({ code }) => code);

describe('reading a Kodable program', () => {
  for (const name of readdirSync(casePath('untidy')).filter((file) => file.endsWith('.kdbl'))) {
    it(`wins in 12 boxes with ${name}`, () => {
      const { outcome, boxes } = run(caseMap('function'), programOf(caseText('untidy', name)));
      assert.deepEqual([outcome, boxes], ['won', 12]);
    });
  }

  for (const line of ['load "a b.map"', "load 'a b.map'", 'load “a b.map”', 'load ‘a b.map’', 'load\n"a b.map"']) {
    it(`reads the path of ${JSON.stringify(line)}`, () => {
      const { load, problems } = programOf(`${line} Up`);
      assert.deepEqual([load.path, textOf(line, load.pathSpan), problems], ['a b.map', 'a b.map', []]);
    });
  }

  const PROBLEMS = [
    ['Up Rigth', 'unknown-word: Rigth', 'Up Right'],
    ['Repeat{2}{Up,Left}', 'unknown-word: Repeat', 'Loop{2}{Up,Left}'],
    ['RightDown', 'unknown-word: RightDown', 'Right Down'],
    ['Up banana Down', 'unknown-word: banana', 'Up Down'],
    ['Up 😀 Down', 'unexpected-text: 😀', 'Up Down'],
    ['Up;Down', 'unexpected-text: ;', 'Up Down'],
    ['Loop{2}{Up,Left,}', 'unexpected-text: ,', 'Loop{2}{Up,Left}'],
    ['RIGHT', 'letter-case: RIGHT', 'Right'],
    ['Up Cond{P}{Up}', 'letter-case: P', 'Up Cond{p}{Up}'],
    ['Up Cond{pink}{Up}', 'colour-name: pink', 'Up Cond{p}{Up}'],
    ['Up, Down', 'extra-comma: ,', 'Up Down'],
    ['Function with Up,Down Up', 'extra-comma: ,', 'Function with Up Down Up'],
    ['Up Cond{p}{Up', 'missing-brace: Up', 'Up Cond{p}{Up}'],
    ['Loop{2}{Up,Left Down', 'missing-brace: Left', 'Loop{2}{Up,Left} Down'],
    ['Loop(2}{Up,Left}', 'missing-brace: (', 'Loop{2}{Up,Left}'],
    ['Loop{2}{Up Left}', 'missing-comma: Up', 'Loop{2}{Up, Left}'],
    ['Up Cond{yelow}{Up}', 'unknown-colour: yelow', 'Up Cond{y}{Up}'],
    ['Loop{7}{Up,Left}', 'loop-count: 7', 'Loop{5}{Up,Left} Loop{2}{Up,Left}'],
    ['Loop{6}{Up,Left}Down', 'loop-count: 6', 'Loop{5}{Up,Left} Up Left Down'],
    ['Function // go\r\n', 'missing-definition: Function', 'Function // go\r\nwith Right Down Right\r\n'],
    ['Up\nwith Up Up Up\n', 'unused-definition: with Up Up Up', 'Up\n'],
    ['load "a.map\nUp', 'missing-quote: "a.map', 'load "a.map"\nUp'],
    ['Loop{x}{Up,Left}', 'loop-count: x'],
    ['Loop{-1}{Up,Left}', 'loop-count: -1'],
    ['Loop{2}{Up}', 'loop-size: Loop'],
    ['Loop{2}{Up,Left,Down}', 'loop-size: Down'],
    ['Up Cond{p}{Sideways}', 'expected-direction: Sideways'],
    ['Up Cond', 'incomplete-instruction: Cond'],
    ['Loop Right', 'incomplete-instruction: Loop'],
    ['Loop{2}{Up,Loop{2}{Up,Up}}', 'loop-in-loop: Loop'],
    ['Loop{2}{Up,Function}', 'call-in-loop: Function'],
    ['Function with Up Up Loop{2}{Up,Up}', 'loop-in-function: Loop'],
    ['Function with Up Up Function', 'call-in-function: Function'],
    ['Function with Up Up', 'definition-size: with'],
    ['Function with Up Up Up Left', 'definition-size: Left'],
    ['Function with Up Up Up with Up Up Up', 'second-definition: with'],
    ['Up load "a.map"', 'misplaced-load: load'],
    ['load\nUp', 'missing-path: load'],
  ];
  itReports(parseProgram, PROBLEMS);

  it('runs the digits of every script, and prints our own', () => {
    for (const numberingSystem of Intl.supportedValuesOf('numberingSystem')) {
      for (const count of [0, 3, 5]) {
        const digit = count.toLocaleString('en', { numberingSystem });
        if (!/^\p{Nd}$/u.test(digit)) continue;
        assert.equal(
          printProgram(programOf(`Loop｛${digit}｝\u200f{→،⬇\ufe0f}←↑`)),
          `Loop{${count}}{Right,Down} Left Up`,
        );
      }
    }
  });

  it('gives one message for a document that is not plain text, as a program or as a map', () => {
    const oldWord = Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1);
    for (const text of [
      '{\\rtf1\\ansi\n\\f0 Right Down}',
      'PK\x03\x04\x14\0',
      decodeText(oldWord).text,
      new TextDecoder().decode(oldWord),
      '%PDF-1.7',
      '\ufeff<!DOCTYPE html>\n<p>Right</p>',
      '<html><body>@-t</body></html>',
      '<?xml version="1.0"?>\n<w:document>',
    ]) {
      for (const { problems } of [parseProgram(text), parseMap(text)]) {
        assert.deepEqual(
          problems.map(({ code }) => code),
          ['rich-text'],
          text,
        );
        assert.match(problems[0].message, /save it as plain text/);
      }
    }
    assert.deepEqual(codesOf('// {\\rtf1 <html>\nUp'), []);
  });

  it('takes a program at the limit, and refuses a longer one or a larger file', () => {
    assert.equal(programOf('Up '.repeat(MAX_INSTRUCTIONS)).instructions.length, MAX_INSTRUCTIONS);
    assert.deepEqual(codesOf('Up '.repeat(MAX_INSTRUCTIONS + 1)), ['program-too-large']);
    assert.deepEqual(codesOf(' '.repeat(MAX_FILE_BYTES + 1)), ['file-too-large']);
  });

  it('stops after a flood of errors, however deeply they nest', () => {
    for (const text of [
      '?\n'.repeat(50_000),
      'Loop{2}{'.repeat(50_000),
      'Cond{p}{'.repeat(50_000),
      '? '.repeat(50_000),
    ]) {
      const codes = codesOf(text);
      assert.equal(codes.length, MAX_PROBLEMS + 1);
      assert.ok(codes.includes('too-many-problems'));
    }
  });

  it('reads back what it prints, however it is spaced', () => {
    holds(fc.property(programs, (program) => printProgram(programOf(printProgram(program))) === printProgram(program)));
    holds(fc.property(untidyPrograms, ({ program, text }) => printProgram(programOf(text)) === printProgram(program)));
  });

  it('never throws, and keeps every span inside the text', () => {
    holds(
      fc.property(programSoup, (text) => assertInside(text, parseProgram(text))),
      2000,
    );
  });
});
