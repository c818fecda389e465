import assert from 'node:assert/strict';
import { namesIn } from '../../../app/common/files';
import { solveJob } from '../../../app/kodable/jobs';
import { homeIn } from '../../../app/kodable/lessons/built-in';
import { nextLesson } from '../../../app/kodable/lessons/find-course';
import { Lessons } from '../../../app/kodable/lessons/lessons';
import { lookOf } from '../../../app/kodable/lessons/look';
import { Predictions } from '../../../app/kodable/predictions';
import { LESSONS } from '../../support/built-in-course';
import { eventually } from '../../support/eventually';
import { FOLDER, MemoryHost, uriOf } from '../../support/memory-host';

const FIRST = uriOf('01-first-roll.kdbl');

function lessonsOn(host: MemoryHost) {
  const wins: string[] = [];
  const predictions = new Predictions();
  const findPar = (mapText) => host.jobs.run(solveJob, { mapText, seconds: 10 });
  const lessons = new Lessons(
    host,
    { par: findPar, predictions },
    { onChange() {}, onWin: (program) => wins.push(program) },
  );
  const expectRow = (number: number, title: string, description: string) =>
    eventually(async () => {
      const progress = (await lessons.findCourse()).of(LESSONS[number - 1]);
      assert.deepEqual([progress.result.title, lookOf(progress).description], [title, description]);
    });
  return { host, lessons, wins, expectRow, predictions };
}

async function started() {
  const course = lessonsOn(new MemoryHost());
  assert.equal(await course.lessons.findCourse(), null);
  assert.equal(await course.lessons.start(FOLDER), FIRST);
  return course;
}

describe('The lessons', () => {
  it('are copied into a folder of their own, without overwriting', async () => {
    const mine = '// title: Mine\n@b-t\n';
    const { host, lessons, expectRow } = lessonsOn(new MemoryHost({ 'kodable-lessons/03-three-stars.map': mine }));
    const home = await homeIn(host.files, FOLDER);
    await lessons.start(home);
    assert.equal(home, uriOf('kodable-lessons'));
    assert.equal((await namesIn(host.files, home)).length, LESSONS.length * 2 + 1);
    assert.equal(host.text('kodable-lessons/03-three-stars.map'), mine);
    await expectRow(3, 'Mine', '☆');
  });

  it('notice a win as it is typed, and save it on the way to the next lesson', async () => {
    const { host, lessons, wins, expectRow } = await started();
    await expectRow(1, 'First roll', '☆');
    host.type(FIRST, 'Right ');
    await expectRow(1, 'First roll', '★ at par');
    assert.deepEqual(wins, [FIRST]);
    const next = await nextLesson(host.files, FIRST);
    assert.deepEqual(next, { uri: uriOf('02-round-the-corner.kdbl'), title: 'Round the corner' });
    await lessons.prepare(next.uri);
    assert.equal(host.disk.get(FIRST), 'Right ');
  });

  it('under "predict first" show a win only once Play is pressed', async () => {
    const { host, lessons, wins, expectRow, predictions } = await started();
    host.configure({ 'teacher.predictFirst': true });
    host.type(FIRST, 'Right');
    await (await lessons.findCourse()).readAll();
    await expectRow(1, 'First roll', '☆');
    assert.deepEqual(wins, []);
    predictions.release(FIRST, { program: 'Right', map: host.text('01-first-roll.map') });
    lessons.onPlayed();
    await expectRow(1, 'First roll', '★ at par');
  });

  it('follow the files on disk, and bring back one that is missing', async () => {
    const { host, lessons, expectRow } = await started();
    host.write({
      '04-which-way.kdbl': 'Right Down Up Down Right Up Left',
      '06-there-and-back.kdbl': 'Right Up Down Right Down Up Right Right',
      '07-twisty-trail.map': 'oops',
      '13-rainbow-roads.map': null,
    });
    await expectRow(4, 'Which way?', '★★★ too long');
    await expectRow(6, 'There and back', '★★★ 8 boxes, par 7');
    await expectRow(7, 'Twisty trail', 'broken map');
    await expectRow(13, 'Rainbow roads', 'missing');
    await lessons.prepare(uriOf('13-rainbow-roads.kdbl'));
    await expectRow(13, 'Rainbow roads', '☆☆☆');
  });

  it('start afresh in another folder', async () => {
    const { host, lessons, expectRow } = await started();
    host.write({ '03-three-stars.map': '// title: Mine\n@b-t\n', 'class/year-five/register.txt': '' });
    const first = await lessons.start(await homeIn(host.files, uriOf('class')));
    assert.equal(first, uriOf('class/kodable-lessons/01-first-roll.kdbl'));
    await expectRow(3, 'Three stars', '☆☆☆');
  });

  it('are found again with no folder open', async () => {
    const { host, lessons } = lessonsOn(Object.assign(new MemoryHost(), { folders: [] }));
    const first = await lessons.start(host.store.folder);
    lessons.dispose();
    host.write({ [first]: 'Right' });
    await lessonsOn(host).expectRow(1, 'First roll', '★ at par');
  });
});
