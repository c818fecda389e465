import assert from 'node:assert/strict';
import { namesIn } from '../../../app/common/files';
import { hintLadder } from '../../../app/kodable/hint-ladder';
import { solveJob } from '../../../app/kodable/jobs';
import { nextLesson, readCourse } from '../../../app/kodable/lessons';
import { addToCourse, newCourse, placesIn } from '../../../app/kodable/lessons/authoring';
import { builtInHomeIn, homeIn } from '../../../app/kodable/lessons/built-in';
import { Lessons } from '../../../app/kodable/lessons/lessons';
import { RuleWatch } from '../../../app/kodable/lessons/rules';
import { Predictions } from '../../../app/kodable/predictions';
import { CHAPTERS, LESSONS } from '../../support/built-in-course';
import { eventually } from '../../support/eventually';
import { FOLDER, MemoryHost, uriOf } from '../../support/memory-host';

const MAP = '@-t';
const json = JSON.stringify;
const outline = ({ chapters }) => chapters.map(({ title, lessons }) => [title, ...lessons.map(({ id }) => id)]);
const problemsOf = ({ file, problems }) =>
  problems.map(({ code, span }) => `${code} ${file.text.slice(span.start, span.end)}`.trim());
const courseOf = (files) => readCourse(new MemoryHost(files).files, FOLDER);

function lessonsOn(files, settings = {}) {
  const host = new MemoryHost(files, settings);
  const predictions = new Predictions();
  const par = (mapText) => host.jobs.run(solveJob, { mapText, seconds: 10 });
  return { host, predictions, lessons: new Lessons(host, { par, predictions }, { onChange() {}, onWin() {} }) };
}

describe('A course', () => {
  it('is any folder of maps, in natural order, with sub-folders as chapters', async () => {
    const names = ['10-loops/a.map', '2-turns/b.map', 'hill-10.map', 'hill-2.map', 'hill.map', 'Zed.MAP'];
    const course = await courseOf({
      ...Object.fromEntries(names.map((name) => [name, MAP])),
      'zed.KDBL': '',
      'stray.kdbl': '',
      'app.js.map': '{"version":3}',
    });
    assert.deepEqual(outline(course), [
      [null, 'hill', 'hill-2', 'hill-10', 'Zed'],
      ['Turns', '2-turns/b'],
      ['Loops', '10-loops/a'],
    ]);
    assert.deepEqual(course.lessons[3], { id: 'Zed', map: uriOf('Zed.MAP'), program: uriOf('zed.KDBL') });
    assert.deepEqual([course.title, course.rules.points], ['Puzzles', { won: 1, atPar: 1 }]);
  });

  it('follows its list, and names what is wrong with it', async () => {
    const lessons = ['b.map', 'SUB\\c', 'gone', 'b', '../out', 7];
    const files = { 'a.map': MAP, 'b.map': MAP, 'sub/c.map': MAP };
    const course = await courseOf({ ...files, 'course.json': json({ chapters: [{ title: 'One', lessons }] }) });
    assert.deepEqual(outline(course), [['One', 'b', 'sub/c', 'gone']]);
    assert.deepEqual(problemsOf(course), [
      'lesson-not-listed',
      'lesson-missing "gone"',
      'lesson-twice "b"',
      'lesson-outside "../out"',
      'course-value 7',
    ]);
  });

  for (const [text, ...problems] of [
    ['\ufeff// mine\r\n{ "hideAnswers": true, }'],
    ['{ “hideAnswers”:\u00a0true }'],
    ['{ "title": "A" "hideAnswers": true }', 'course-syntax "hideAnswers"'],
    ['{ "hideAnswers": true, "hints": "some", "points": { "won": -1 } }', 'course-value "some"', 'course-value -1'],
    ['{ "hideAnswers": true, "hint": "none", "__proto__": 1 }', 'course-key "hint"', 'course-key "__proto__"'],
  ]) {
    it(`keeps its rule in ${json(text)}`, async () => {
      const course = await courseOf({ 'a.map': MAP, 'course.json': text });
      assert.deepEqual([course.rules.hideAnswers, course.rules.hints, problemsOf(course)], [true, 'all', problems]);
    });
  }

  for (const text of ['[1]', json({ title: 'Biology', credits: 3, chapters: 12 }), '['.repeat(100_000)]) {
    it(`leaves another program's course.json alone: ${text.slice(0, 20)}`, async () => {
      const course = await courseOf({ 'a.map': MAP, 'course.json': text });
      assert.deepEqual(
        [course.title, course.file, course.problems, outline(course)],
        ['Puzzles', null, [], [[null, 'a']]],
      );
    });
  }

  it('is read where its folder cannot be listed', async () => {
    const { read, examples } = new MemoryHost().files;
    const course = await readCourse({ read, list: async () => null }, `${examples}/lessons`);
    assert.deepEqual([course.lessons.map(({ id }) => id), course.problems], [LESSONS, []]);
  });

  it("keeps the chapters and progress of a learner's copy that has no course.json", async () => {
    const { host, lessons } = lessonsOn({});
    await lessons.start(uriOf('mine'));
    lessons.dispose();
    host.write({ 'mine/course.json': null, 'mine/01-first-roll.kdbl': 'Right', 'mine/02-round-the-corner.map': null });
    const later = lessonsOn(Object.fromEntries(host.disk));
    const progress = await later.lessons.findCourse();
    assert.deepEqual(
      outline(progress.course),
      CHAPTERS.map(({ title, lessons }) => [title, ...lessons]),
    );
    assert.ok(progress.isWon('01-first-roll'));
    await later.lessons.prepare(uriOf('mine/02-round-the-corner.kdbl'));
    assert.match(later.host.text('mine/02-round-the-corner.map'), /Round the corner/);
  });

  it('is used as it was handed out, and a lesson with no starter gets an empty program', async () => {
    const { host, lessons } = lessonsOn({ 'out/1/01-first-roll.map': MAP, 'out/2/b.map': MAP });
    const first = await lessons.start(await homeIn(host.files, uriOf('out')));
    await lessons.prepare(first);
    assert.deepEqual([first, host.text(first), host.disk.size], [uriOf('out/1/01-first-roll.kdbl'), '', 3]);
    assert.deepEqual(await nextLesson(host.files, first, [uriOf('out')]), { uri: uriOf('out/2/b.kdbl'), title: 'B' });
    assert.equal(await builtInHomeIn(host.files, FOLDER), uriOf('kodable-lessons'));
  });

  it('is not displaced by a stray map, but is by another course', async () => {
    const { lessons } = lessonsOn({ 'one/a.map': MAP, 'new.map': MAP, 'two/b.map': MAP, 'two/course.json': '{}' });
    await lessons.start(uriOf('one'));
    assert.equal(await lessons.follow(uriOf('new.kdbl')), null);
    assert.equal((await lessons.findCourse()).course.title, 'One');
    assert.equal(await lessons.follow(uriOf('two/b.kdbl')), 'b');
    assert.equal((await lessons.findCourse()).course.title, 'Two');
  });

  it('gives points for a win, and more at par', async () => {
    const programs = { 'a.kdbl': 'Right', 'b.kdbl': 'Loop{1}{Right,Left}', 'c.kdbl': 'Left' };
    const maps = { 'a.map': MAP, 'b.map': 't-@-b', 'c.map': MAP };
    const { lessons } = lessonsOn({ ...programs, ...maps, 'course.json': json({ points: { won: 2, atPar: 3 } }) });
    const progress = await lessons.findCourse();
    await eventually(() => assert.ok(progress.of('a').par && progress.of('b').par));
    assert.deepEqual(
      ['a', 'b', 'c'].map((id) => progress.pointsOf(id)),
      [3, 2, 0],
    );
  });
});

describe("A course's rules", () => {
  it('hold a win back until Play, even while the course changes', async () => {
    const { host, lessons, predictions } = lessonsOn({ 'a.map': MAP, 'course.json': json({ predictFirst: true }) });
    await lessons.findCourse();
    host.write({ 'a.kdbl': 'Right', 'b.map': MAP });
    await eventually(async () => assert.equal((await lessons.findCourse()).course.lessons.length, 2));
    assert.ok(!(await lessons.findCourse()).isWon('a'));
    predictions.release(uriOf('a.kdbl'), { program: 'Right', map: MAP });
    lessons.onPlayed();
    await eventually(async () => assert.ok((await lessons.findCourse()).isWon('a')));
  });

  for (const [course, setting, rungs] of [
    ['all', 'all', /can't roll Left.*\|.*Take away/],
    ['where', 'all', /^[^|]*can't roll Left[^|]*$/],
    ['all', 'where', /^[^|]*can't roll Left[^|]*$/],
    ['none', 'where', /^Hints are turned off[^|]*$/],
  ] as const) {
    it(`give the stricter hints of "${course}" and the setting "${setting}", to a program kept elsewhere`, async () => {
      const files = {
        'c/course.json': json({ hints: course }),
        'c/1/a.map': '@-*\n*--\n**t',
        'a.kdbl': 'load "c/1/a.map"\nLeft',
      };
      const ladder = await hintLadder(new MemoryHost(files, { 'teacher.hints': setting }), uriOf('a.kdbl'));
      assert.match(ladder.map(({ message }) => message).join('|'), rungs);
      assert.equal(
        ladder.some((rung) => rung.action ?? rung.moreLabel),
        course === setting,
      );
    });
  }

  it('are read again only when they change', async () => {
    const host = new MemoryHost({ 'course.json': json({ hideAnswers: true }) });
    let [reads, changes] = [0, 0];
    const files = { ...host.files, read: (uri) => (reads++, host.files.read(uri)) };
    const watch = new RuleWatch({ ...host, files }, () => changes++);
    const isHidden = async () => (await watch.settingsFor([uriOf('week/a.kdbl')])).hideAnswers;
    assert.ok(await isHidden());
    reads = 0;
    assert.deepEqual([await isHidden(), reads], [true, 0]);
    host.type('course.json', '{}');
    assert.deepEqual([await isHidden(), changes], [false, 1]);
  });
});

describe('Making a course', () => {
  it('starts one under a free name, and copies a map in with its starter', async () => {
    const host = new MemoryHost({
      'my-loops/notes.txt': '',
      'first-lesson.map': MAP,
      'first-lesson.kdbl': 'load "first-lesson.map"\nRight',
    });
    const folder = await newCourse(host, 'My "Loops"');
    assert.equal(folder, uriOf('my-loops-2'));
    const [place] = placesIn(await readCourse(host.files, folder));
    assert.match(await addToCourse(host, uriOf('first-lesson.kdbl'), place), /first-lesson-2.map is now.*already wins/);
    const course = await readCourse(host.files, folder);
    assert.deepEqual([course.title, course.problems], ['My "Loops"', []]);
    assert.deepEqual(outline(course), [['Chapter 1', 'first-lesson', 'first-lesson-2']]);
    assert.equal(host.text('my-loops-2/first-lesson-2.kdbl').trim(), 'Right');
    assert.match(await addToCourse(host, course.lessons[1].map, place), /already a lesson/);
    assert.equal((await namesIn(host.files, folder)).length, 5);
  });

  for (const [chapters, expected] of [
    [', "chapters": [{ "title": "T" }]', [['T', 'sub/a']]],
    [', "chapters": []', [[null, 'sub/a']]],
    ['', [['Sub', 'sub/a']]],
  ] as const) {
    it(`lists a map that is in its folder, and keeps comments, with {${chapters}}`, async () => {
      const host = new MemoryHost({ 'sub/a.map': MAP, 'course.json': `// mine\n{ "title": "A"${chapters} }` });
      await addToCourse(host, uriOf('sub/a.map'), placesIn(await readCourse(host.files, FOLDER))[0]);
      assert.deepEqual(outline(await readCourse(host.files, FOLDER)), expected);
      assert.match(host.disk.get(uriOf('course.json')), /^\/\/ mine\n/);
    });
  }

  it('changes nothing while course.json has a mistake', async () => {
    const host = new MemoryHost({ 'a.map': MAP, 'c/course.json': '{\n"chapters": [{ "lessons": [] } {}] }' });
    const [place] = placesIn(await readCourse(host.files, uriOf('c')));
    await assert.rejects(addToCourse(host, uriOf('a.map'), place), /Fix course.json first. Line 2: A comma/);
    assert.equal(host.disk.size, 2);
  });
});
