import { parseXml, XmlElement } from '@rgrove/parse-xml';
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { printable, printableLines } from '../../../engine/common/words';
import { gradescopeJson, junitXml, type TestResult } from '../../../engine/kodable';

const WON: TestResult = { pupil: 'Ada', name: 'hill', reached: 'won', score: 2, maxScore: 3, output: 'Won.' };
const CLASS: TestResult[] = [
  WON,
  { ...WON, pupil: 'Bo', reached: null, score: 0, output: 'Blocked.\nAt row 2.' },
  { ...WON, name: 'stairs', reached: 'par', score: 3 },
];

const inside = (parent: XmlElement | null): XmlElement[] =>
  parent?.children.filter((child) => child instanceof XmlElement) ?? [];

describe('test results', () => {
  it('gives JUnit a suite for each pupil, and fails what is under the requirement', () => {
    const failures = (xml: string) =>
      inside(parseXml(xml).root).map((suite) => [
        suite.attributes.name,
        suite.attributes.failures,
        inside(suite).flatMap((test) => inside(test).flatMap(({ attributes }) => attributes.message ?? [])),
      ]);
    assert.deepEqual(failures(junitXml(CLASS)), [
      ['Ada', '0', []],
      ['Bo', '1', ['Blocked.']],
    ]);
    assert.deepEqual(failures(junitXml(CLASS, 'par'))[0], ['Ada', '1', ['Won.']]);
  });

  it('keeps any text as text in well-formed XML', () => {
    const unit = fc.constantFrom(...'<>&"\'\n\r\t\0\x1b\ufffea😀', '\ud800', ']]>', '&amp;');
    const property = fc.property(fc.string({ unit }), (text) => {
      const xml = junitXml([{ ...WON, pupil: text, name: text, output: text, reached: null }]);
      const [test] = inside(inside(parseXml(xml).root)[0]);
      assert.equal(test.attributes.name, printable(text));
      assert.equal(inside(test)[0].text, printableLines(text));
    });
    fc.assert(property, { seed: 1 });
  });

  it('gives Gradescope the points, and names pupils only if there are several', () => {
    const testsOf = (tests: TestResult[]): Record<string, unknown>[] => JSON.parse(gradescopeJson(tests)).tests;
    assert.deepEqual(
      testsOf(CLASS).map(({ name, score, max_score, status }) => [name, score, max_score, status]),
      [
        ['Ada: hill', 2, 3, 'passed'],
        ['Bo: hill', 0, 3, 'failed'],
        ['Ada: stairs', 3, 3, 'passed'],
      ],
    );
    assert.equal(testsOf([WON])[0].name, 'hill');
  });
});
