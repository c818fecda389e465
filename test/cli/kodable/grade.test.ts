import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { kodable, kodableJson } from '../../support/cli';
import { folderWith } from '../../support/folder';
import { slowMap } from '../../support/slow-map';
import { itWithSignals, pretendTerminal, start, ZIGZAG } from './support';

describe('kodable grade', () => {
  const cwd = folderWith({
    'maps/1.map': '@-t',
    'maps/2.map': ZIGZAG,
    'class/pupil-1/1.kdbl': 'load "gone.map" Right',
    'class/pupil-1/2.kdbl': 'Right Left Right Down Right',
    'class/=cheat/2.kdbl': 'Right',
    'class/=cheat/2.map': '@t',
    'class/=cheat/doodle.kdbl': 'Up',
    'class/__MACOSX/pupil-1/._1.kdbl': '\0',
    'loose/=1+1.kdbl': 'load "../maps/1.map" Right',
    'loose/10 #%.kdbl': 'load "../maps/2.map"\nRight Dwon',
    'loose/9.kdbl': 'load "../maps/2.map" Right Down',
    'loose/broken.kdbl': 'Right',
    'loose/broken.map': '@--',
    'loose/huge.kdbl': new Uint8Array(17 * 1024 * 1024),
    'wrap/class/a/1.kdbl': 'load "1.map\nRight',
    'wrap/class/a/2.kdbl.txt': 'Right Down Right',
    'wrap/class/b/1.kdbl': 'Left',
    'wrap/class/b/old/1.kdbl': 'load my 1.map\nRight',
    'slow/a.kdbl': 'Up',
    'slow/a.map': slowMap(),
  });
  const marks = (...args: string[]) =>
    kodableJson(cwd, ['grade', ...args]).json.map(({ file, outcome, bonuses, boxes, par }) => [
      file,
      outcome,
      bonuses,
      boxes,
      par,
    ]);

  it('marks every program, whatever is wrong with the others', () => {
    assert.deepEqual(marks('loose'), [
      ['=1+1.kdbl', 'won', 0, 1, 1],
      ['9.kdbl', 'short', 1, 2, 3],
      ['10 #%.kdbl', 'invalid', null, null, 3],
      ['broken.kdbl', 'invalid', null, null, null],
      ['huge.kdbl', 'invalid', null, null, null],
    ]);
  });

  it('prints a table, and why a program cannot run', () => {
    const { status, stdout } = kodable(cwd, ['grade', 'loose']);
    assert.equal(status, 0);
    assert.match(stdout, /^9.kdbl +Not there yet +1\/1 +2 +3$/m);
    assert.match(stdout, /^10 #%.kdbl: Line 2: "Dwon" isn't an instruction/m);
    assert.match(stdout, /^huge.kdbl: .*limit of 16 MB/m);
    assert.match(stdout, /5 programs: 1 won, 1 at par\. 3 can't run\.\n$/);
  });

  it('keeps a name as text in a spreadsheet', () => {
    const { stdout } = kodable(cwd, ['grade', 'loose', '--csv']);
    assert.match(stdout, /^file,outcome,bonuses,boxes,par,message\n'=1\+1.kdbl,won,0,1,1,\n/);
  });

  it("gives a repainted map nothing on the teacher's maps", () => {
    assert.deepEqual(marks('class')[0], ['=cheat/2.kdbl', 'won', 0, 1, 1]);
    assert.deepEqual(marks('class', '--map', 'maps/2.map')[0], ['=cheat/2.kdbl', 'short', 0, 1, 3]);
    assert.deepEqual(marks('class', '--maps', 'maps'), [
      ['=cheat/2.kdbl', 'short', 0, 1, 3],
      ['=cheat/doodle.kdbl', 'invalid', null, null, null],
      ['pupil-1/1.kdbl', 'won', 0, 1, 1],
      ['pupil-1/2.kdbl', 'won', 1, 5, 3],
    ]);
  });

  it('sets pupils against lessons, and names what is left out', () => {
    const { stdout, stderr } = kodable(cwd, ['grade', 'class', '--maps', 'maps']);
    assert.match(stdout, /^Pupil +1 +2 +Won +At par +Points\n=cheat +\? +✗ +0 +0 +0\npupil-1 +★ +✓ +2 +1 +2\n/);
    assert.match(stderr, /^=cheat\/doodle.kdbl is not in the table\. The teacher has no map called "doodle.map"/);
    const csv = (...more: string[]) => kodable(cwd, ['grade', 'class', '--maps', 'maps', '--csv', ...more]).stdout;
    assert.equal(
      csv(),
      "pupil,1,2,won,at-par,points,name,id,unplaced\n'=cheat,,short,0,0,0,'=cheat,,1\npupil-1,at-par,won,2,1,2,pupil-1,,0\n",
    );
    assert.match(csv('--list'), /^file,outcome/);
  });

  it('marks an unzipped download, and notes what it assumed, chose and left out', () => {
    const { stdout, stderr } = kodable(cwd, ['grade', 'wrap', '--maps', 'maps', '--csv']);
    assert.equal(
      stdout,
      'pupil,1,2,won,at-par,points,name,id,unplaced\na,at-par,at-par,2,2,2,a,,0\nb,at-par,,1,1,1,b,,0\n',
    );
    const [assumed, rivals, guessed] = stderr.split('\n');
    assert.match(assumed, /^Each folder in "class" is taken to be a pupil/);
    assert.match(rivals, /^class\/b\/old\/1.kdbl and class\/b\/1.kdbl .* counts: class\/b\/old\/1.kdbl/);
    assert.equal(guessed, 'class/a/2.kdbl.txt is taken to be for "2".');
    const json = kodable(cwd, ['grade', 'wrap', '--map', 'maps/1.map', '--json']);
    assert.deepEqual(
      JSON.parse(json.stdout).map(({ pupil, outcome }) => `${pupil} ${outcome}`),
      ['a won', 'a won', 'b blocked', 'b won'],
    );
  });

  it("refuses a folder with nothing to mark, and a teacher's map that is broken", () => {
    for (const [args, file, code] of [
      [['maps'], 'maps', 'empty-folder'],
      [['class', '--maps', 'gone'], 'gone', 'unreadable-folder'],
      [['class', '--map', 'loose/broken.map'], 'loose/broken.map', 'no-target'],
    ] as const) {
      const { status, json } = kodableJson(cwd, ['grade', ...args]);
      assert.deepEqual([status, json.problems[0].file, json.problems[0].code], [2, file, code]);
    }
  });

  itWithSignals('shows progress, and keeps the marks on Ctrl+C', async () => {
    const grading = start(cwd, ['grade', 'slow', '--time-limit', '100'], pretendTerminal('stderr'));
    await grading.sees(/Finding the par of map 1 of 1/, 'stderr');
    grading.child.kill('SIGINT');
    const { status, stdout, stderr } = await grading.ended;
    assert.equal(status, 0);
    assert.match(stdout, /^a.kdbl +Blocked/m);
    assert.match(stderr, /search for pars was stopped/);
  });

  itWithSignals('writes no file after Ctrl+C, since its points could be too low', async () => {
    const files = ['-o', 'cut.csv', '--report', 'cut.html', '--feedback', 'cut'];
    const grading = start(cwd, ['grade', 'slow', '--time-limit', '100', ...files], pretendTerminal('stderr'));
    await grading.sees(/Finding the par of map 1 of 1/, 'stderr');
    grading.child.kill('SIGINT');
    assert.equal((await grading.ended).status, 3);
    assert.deepEqual(
      readdirSync(cwd).filter((name) => name.startsWith('cut')),
      [],
    );
  });

  itWithSignals('ends with 3 after Ctrl+C where a win at par earns more', async () => {
    const folder = folderWith({
      'maps/a.map': slowMap(),
      'maps/course.json': '{"points":{"atPar":3}}',
      'work/a.kdbl': 'Up',
    });
    const args = ['grade', 'work', '--maps', 'maps', '--csv', '--time-limit', '100'];
    const grading = start(folder, args, pretendTerminal('stderr'));
    await grading.sees(/Finding the par of map 1 of 1/, 'stderr');
    grading.child.kill('SIGINT');
    assert.equal((await grading.ended).status, 3);
  });

  it("refuses the outputs' names before it marks anything", () => {
    for (const [option, name] of [
      ['--report', 'marks.txt'],
      ['--feedback', 'slow/a.map'],
      ['--feedback', 'slow/a.map/pages'],
      ['--report', 'no-folder/marks.html'],
      ['--output', 'no-folder/marks.csv'],
      ['--junit', 'no-folder/marks.xml'],
      ['--gradescope', 'slow'],
    ]) {
      const { status, json } = kodableJson(cwd, ['grade', 'gone', option, name]);
      assert.deepEqual([status, json.problems[0].file], [2, name]);
    }
  });
});
