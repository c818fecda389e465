import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../support/cases';
import { COURSE, under, zipOf } from '../../support/class-work';
import { kodable, withKodableOnPath } from '../../support/cli';
import { folderWith, writeFiles } from '../../support/folder';

const textOf = (...path: string[]) => readFileSync(join(...path), 'utf8');

(process.platform === 'win32' ? describe.skip : describe)('What teachers are told to run', () => {
  const env = { ...withKodableOnPath(), GITHUB_ACTOR: 'ann' };
  const shell = (cwd: string, script: string) => spawnSync('bash', ['-ec', script], { cwd, env, encoding: 'utf8' });

  it('goes from a course to its marks, as docs/marking.md shows', () => {
    const page = textOf(ROOT, 'docs', 'marking.md').replaceAll('\r', '');
    const [make, ...steps] = [...page.matchAll(/```sh\n([^`]*)```(?:\n\n```text\n([^`]*)```)?/g)];
    const cwd = folderWith();
    assert.equal(shell(cwd, make[1]).status, 0);
    const [corner, stairs] = ['corner', 'stairs'].map(
      (lesson) => kodable(cwd, ['solve', `loops/${lesson}.map`]).stdout,
    );
    const header = 'Student,ID,Section,Loops (8)\n    Points Possible,,,10.00\n';
    writeFiles(cwd, {
      'grades.csv': `${header}"Lee, Ann",1,4B,\n"Ray, Bo",2,4B,\n"Müller, Zoë",3,4B,EX\n`,
      'submissions.zip': zipOf({
        'leeann_1_11_Ann.zip': zipOf({ 'Ann/corner.kdbl': corner, 'Ann/stairs.kdbl': stairs }),
        'raybo_LATE_2_12_corner.kdbl': corner,
        'raybo_LATE_2_13_stairs.kdbl': 'Up',
      }),
    });
    for (const [, commands, shown] of steps) {
      const { status, stdout, stderr } = shell(cwd, commands);
      assert.equal(status, 0, stderr);
      if (shown) assert.equal(stdout, shown);
    }
    assert.equal(
      textOf(cwd, 'marked.csv'),
      `\ufeff${header}"Lee, Ann",1,4B,10\n"Ray, Bo",2,4B,5\n"Müller, Zoë",3,4B,EX\n`,
    );
    assert.match(textOf(cwd, 'class.csv'), /^\ufeffpupil,corner,stairs,[^]*\n"Müller, Zoë",,,0,0,0,/);
    assert.equal(readdirSync(join(cwd, 'feedback')).length, 3);
    assert.ok(existsSync(join(cwd, 'report.html')) && existsSync(join(cwd, 'loops.html')));

    const grade = ['grade', 'submissions.zip', '--maps', 'loops', '--roster', 'grades.csv'];
    for (const [more, refusal] of [
      [['--gradebook', 'grades.csv'], /Two options name this file/],
      [['--gradebook', 'class.csv'], /holds other work/],
      [['-o', 'marked.csv'], /holds other work/],
      [['-o', 'class.xlsx'], /ends in \.csv/],
      [['--column', 'Loops'], /needs --gradebook/],
    ] as const) {
      const { status, stderr } = kodable(cwd, [...grade, ...more]);
      assert.equal(status, 2);
      assert.match(stderr, refusal);
    }
    const { name, id, late, points } = JSON.parse(
      kodable(cwd, [...grade, '--gradebook', 'marked.csv', '--json']).stdout,
    )[2];
    assert.deepEqual([name, id, late, points], ['Ray, Bo', '2', true, 3]);
  });

  it('marks a submission with the Gradescope autograder, and an empty one too', () => {
    const cwd = folderWith(under('source/course', COURSE));
    for (const folder of ['submission', 'results']) mkdirSync(join(cwd, folder));
    const scores = () => {
      assert.equal(shell(cwd, `bash "${join(ROOT, 'examples/marking/gradescope/run_autograder')}"`).status, 0);
      const { tests } = JSON.parse(textOf(cwd, 'results', 'results.json'));
      return tests.map((test) => `${test.name} ${test.score}/${test.max_score}`).join(', ');
    };
    assert.equal(scores(), 'hill-2 0/1, hill 0/1, stairs 0/1');
    writeFiles(cwd, under('submission', { 'a/hill.kdbl': 'Right', 'b/hill.kdbl': 'Right', 'stairs.kdbl': 'Up' }));
    assert.equal(scores(), 'hill-2 0/1, hill 1/1, stairs 0/1');
  });

  it('fails the CI workflow until every lesson is won', () => {
    const [, command] = /- run: (kodable .*)/.exec(textOf(ROOT, 'examples', 'marking', 'workflow.yml'));
    const cwd = folderWith({ ...under('course', COURSE), 'work/hill.kdbl': 'Right', 'work/hill-2.kdbl': 'Down' });
    assert.equal(shell(cwd, command).status, 1);
    assert.match(textOf(cwd, 'results.xml'), /tests="3" failures="1"[^]*No program was found for stairs/);
    writeFiles(cwd, { 'work/stairs.kdbl': 'Right Left Right Down' });
    assert.equal(shell(cwd, command).status, 0);
    assert.equal(shell(cwd, command.replace('--require won', '--require par')).status, 1);
  });
});
