import { printable, printableLines } from '../../common/words';

export const REQUIREMENTS = ['won', 'par'] as const;
export type Requirement = (typeof REQUIREMENTS)[number];

/** One lesson or map, as a grading platform or a CI service shows it. */
export interface TestResult {
  /** Whose work it is. Null if there is only one person's. */
  readonly pupil: string | null;
  readonly name: string;
  /** The highest requirement that it meets. */
  readonly reached: Requirement | null;
  readonly score: number;
  readonly maxScore: number;
  /** What happened, in plain text. The first line sums it up. */
  readonly output: string;
  readonly seconds?: number;
}

export const meets = ({ reached }: Pick<TestResult, 'reached'>, required: Requirement = 'won'): boolean =>
  reached === 'par' || reached === required;

const xmlText = (text: string): string =>
  printableLines(text).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

const attributes = (values: Record<string, string | number>): string =>
  Object.entries(values)
    .map(([name, value]) => `${name}="${xmlText(printable(String(value)))}"`)
    .join(' ');

/** A suite for each pupil. A test fails if it does not meet the requirement. */
export function junitXml(tests: readonly TestResult[], required?: Requirement): string {
  const suites = new Map<string, TestResult[]>();
  for (const test of tests) {
    const name = test.pupil ?? 'Kodable';
    if (!suites.get(name)?.push(test)) suites.set(name, [test]);
  }
  const timeOf = (some: readonly TestResult[]): string =>
    some.reduce((sum, { seconds = 0 }) => sum + seconds, 0).toFixed(3);
  const totals = (name: string, some: readonly TestResult[]): string => {
    const failures = some.filter((test) => !meets(test, required)).length;
    return attributes({ name, tests: some.length, failures, errors: 0, time: timeOf(some) });
  };
  const caseLines = (classname: string, test: TestResult): string[] => [
    `    <testcase ${attributes({ classname, name: test.name, time: timeOf([test]) })}>`,
    meets(test, required)
      ? `      <system-out>${xmlText(test.output)}</system-out>`
      : `      <failure ${attributes({ message: test.output.split('\n')[0] })}>${xmlText(test.output)}</failure>`,
    '    </testcase>',
  ];
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals('Kodable', tests)}>`,
    ...[...suites].flatMap(([name, suite]) => [
      `  <testsuite ${totals(name, suite)}>`,
      ...suite.flatMap((test) => caseLines(name, test)),
      '  </testsuite>',
    ]),
    '</testsuites>\n',
  ].join('\n');
}

/** Gradescope marks one person at a time, so a test is named after its pupil only if there are several. */
export function gradescopeJson(tests: readonly TestResult[], required?: Requirement): string {
  const isClass = tests.some(({ pupil }) => pupil !== tests[0].pupil);
  const entries = tests.map((test) => ({
    name: printable(isClass && test.pupil !== null ? `${test.pupil}: ${test.name}` : test.name),
    name_format: 'text',
    score: test.score,
    max_score: test.maxScore,
    status: meets(test, required) ? 'passed' : 'failed',
    output: printableLines(test.output),
    output_format: 'text',
    visibility: 'visible',
  }));
  return `${JSON.stringify({ tests: entries }, null, 2)}\n`;
}
