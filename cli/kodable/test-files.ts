import { type Command, Option } from 'commander';
import { resolve } from 'node:path';
import { t } from '../../engine/common/translation';
import { gradescopeJson, junitXml, type Requirement, REQUIREMENTS, type TestResult } from '../../engine/kodable';
import { holdsOtherWork } from '../common/other-work';
import { badFile } from '../common/source';
import { checkWritable, writeFile } from '../common/write-file';

export interface TestOptions {
  readonly junit?: string;
  readonly gradescope?: string;
  /** The command ends with status 1 unless every test `meets` it. */
  readonly require?: Requirement;
}

export const addTestOptions = (command: Command): Command =>
  command
    .option('--junit <file>', t('write the results as JUnit XML, for a CI service'))
    .option('--gradescope <file>', t("write the results as Gradescope's results.json"))
    .addOption(new Option('--require <level>', t('end with status 1 unless all reach this')).choices(REQUIREMENTS));

/**
 * Refuses names under which the results would destroy other work, or which the command's `others` name too. Call it
 * before the slow part.
 */
export function checkTestFiles({ junit, gradescope }: TestOptions, ...others: (string | undefined)[]): void {
  const named = [...others, junit, gradescope].filter((file) => file !== undefined);
  const twice = named.find((file, place) => named.slice(0, place).some((other) => resolve(other) === resolve(file)));
  if (twice !== undefined)
    throw badFile(twice, 'same-file', t('Two options name this file. Give each a name of its own.'));
  for (const file of [junit, gradescope]) if (file !== undefined) checkWritable(file);
  if (junit !== undefined && holdsOtherWork(junit, /^<testsuites?[\s>/]/)) {
    const message = t("This file is not a JUnit report, so it won't be replaced. Choose a new name that ends in .xml.");
    throw badFile(junit, 'file-exists', message);
  }
  // An autograder often writes a score of 0 first, in case marking never ends.
  if (gradescope !== undefined && holdsOtherWork(gradescope, /^\{\s*("tests"\s*:\s*\[|"score"\s*:|\}\s*$)/)) {
    const message = t(
      "This file holds no Gradescope results, so it won't be replaced. Choose a new name that ends in .json.",
    );
    throw badFile(gradescope, 'file-exists', message);
  }
}

export function writeTestFiles(options: TestOptions, tests: readonly TestResult[]): void {
  checkTestFiles(options);
  if (options.junit !== undefined) writeFile(options.junit, junitXml(tests, options.require));
  if (options.gradescope !== undefined) writeFile(options.gradescope, gradescopeJson(tests, options.require));
}
