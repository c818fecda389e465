import { strFromU8, strToU8 } from 'fflate';
import assert from 'node:assert/strict';
import { relativePath } from '../../app/common/uri';
import { readCourse } from '../../app/kodable/lessons';
import { publish } from '../../app/publish';
import { locator } from '../../engine/common/text';
import { FOLDER, MemoryHost, uriOf } from '../support/memory-host';

const PLAYERS = Object.fromEntries(
  ['kodable.js', 'kodable.css', 'sokoban.js', 'sokoban.css'].map((name) => [
    `memory:/players/${name}`,
    `/* ${name} */`,
  ]),
);
const CORNER = '@-b\n**t';
const YARD = '#####\n#@$.#\n#####\n';

async function run(given: Record<string, string>, source: string, output = 'out.html') {
  const host = new MemoryHost({ ...PLAYERS, ...given });
  const press = {
    files: host.files,
    jobs: host.jobs,
    players: 'memory:/players',
    readBytes: async (uri) => (host.text(uri) === undefined ? null : strToU8(host.text(uri))),
    writeBytes: async (uri, bytes) => host.write({ [uri]: strFromU8(bytes) }),
  };
  const { published, found } = await publish(press, { source: uriOf(source), output: uriOf(output), isScorm: false });
  const problems = found.flatMap(({ uri, text, problems }) =>
    problems.map(
      ({ span, severity, code }) =>
        `${relativePath(FOLDER, uri)}:${locator(text)(span.start).line} ${severity} ${code}`,
    ),
  );
  return { ...published?.publication, page: host.text(output), problems, found };
}

const courseIn = (files) => readCourse(new MemoryHost(files).files, FOLDER);

describe('Publishing', () => {
  it('carries the maps, the starters and the rules, and nothing else in the folder', async () => {
    const { files, page } = await run(
      {
        'c/course.json': `// SECRET\n{ "hideAnswers": true, "hints": "where", "points": { "won": 2, "atPar": 3 },
          "chapters": [{ "title": "One", "lessons": ["z", "more/a"] }] }`,
        'c/z.map': CORNER,
        'c/Z.KDBL': '// Go!\nRight',
        'c/more/a.map': CORNER,
        'c/z-answer.kdbl': '// SECRET',
        'c/answers/z.kdbl': '// SECRET',
        'c/test.map': `// SECRET\n${CORNER}`,
        'c/notes.txt': 'SECRET',
      },
      'c',
    );
    assert.doesNotMatch(page, /SECRET/);
    assert.deepEqual(Object.keys(files), ['z.map', 'z.kdbl', 'more/a.map', 'more/a.kdbl', 'course.json']);
    assert.equal(files['z.kdbl'], '// Go!\nRight');
    const { title, chapters, lessons, rules, problems } = await courseIn(files);
    assert.deepEqual(
      [title, chapters[0].title, lessons.map(({ id }) => id), problems],
      ['C', 'One', ['z', 'more/a'], []],
    );
    assert.deepEqual([rules.hideAnswers, rules.hints, rules.points], [true, 'where', { won: 2, atPar: 3 }]);
  });

  it("makes one map a lesson, with its starter and its course's rules", async () => {
    const given = {
      'c/course.json': '{ "hideAnswers": true }',
      'c/a.txt': CORNER,
      'c/a.kdbl': '\n\nRight',
      'c/b.map': CORNER,
    };
    const { files } = await run(given, 'c/a.txt');
    assert.deepEqual([files['a.map'], files['a.kdbl'], files['b.map']], [CORNER, 'Right', undefined]);
    assert.equal((await courseIn(files)).rules.hideAnswers, true);
  });

  it('knows a Sokoban collection by its suffix or by its text', async () => {
    for (const name of ['a.sok', 'a.txt']) {
      const { kind, page } = await run({ [name]: YARD }, name);
      assert.deepEqual([kind, page.includes('sokoban.js')], ['sokoban', true]);
    }
  });

  const REFUSED = {
    'c/b.map:2 error unknown-tile': { 'c/b.map': '\n@-?t' },
    'c/b.map:2 error target-cut-off': { 'c/b.map': '@-*\n**t' },
    'c/b.map:1 error limit-below-par': { 'c/b.map': `// boxes: 1\n${CORNER}` },
    'c/a.kdbl:2 error starter-loads': { 'c/a.kdbl': '\nload "../x.map"', 'x.map': CORNER },
    'c/course.json:2 error lesson-missing': { 'c/course.json': '{ "chapters": [{ "lessons": ["a",\n"b"] }] }' },
    'c/course.json:1 error course-value': { 'c/course.json': '{ "hideAnswers": "yes" }' },
  };
  for (const [problem, files] of Object.entries(REFUSED)) {
    it(`refuses ${problem}`, async () => {
      const { page, problems } = await run({ 'c/a.map': CORNER, ...files }, 'c');
      assert.deepEqual([page, problems], [undefined, [problem]]);
    });
  }

  it('refuses a source that is missing, holds no lessons, or has a broken level', async () => {
    const given = { 'c/notes.txt': '', 'a.sok': `${YARD}\n#####\n#@$ #\n#####\n` };
    for (const source of ['gone', 'c', 'a.sok']) {
      const { page, problems } = await run(given, source);
      assert.equal(page, undefined);
      assert.match(problems[0], new RegExp(`^${source}:\\d+ error`));
    }
  });

  it('lets a bug hunt through, and warns of a starter that is the answer', async () => {
    const given = {
      'c/a.map': CORNER,
      'c/a.kdbl': 'load "a.map"\nRigth',
      'c/b.map': CORNER,
      'c/b.kdbl': '\nRight Down',
    };
    const { page, problems } = await run(given, 'c');
    assert.deepEqual([typeof page, problems], ['string', ['c/b.kdbl:2 warning starter-wins']]);
  });

  it('keeps its id as lessons change and on another machine, and gives another course another', async () => {
    const idOf = async (folder, files = {}) => {
      const all = Object.entries({ 'a.map': CORNER, ...files }).map(([name, text]) => [`${folder}/${name}`, text]);
      return (await run(Object.fromEntries(all), folder)).id;
    };
    const id = await idOf('home/caf\u00e9');
    assert.equal(await idOf('school/disk/cafe\u0301', { 'a.map': '@-t', '0.map': CORNER }), id);
    assert.equal(await idOf('renamed', { 'course.json': JSON.stringify({ id, title: 'New' }) }), id);
    assert.notEqual(await idOf('home/caf\u00e9', { 'course.json': '{ "title": "Loops" }' }), id);
    assert.notEqual(await idOf('home/other', { 'course.json': '{ "title": "Caf\u00e9" }' }), id);
  });

  it("leaves another program's course.json alone, though it has an id", async () => {
    const { id, problems } = await run({ 'c/a.map': CORNER, 'c/course.json': '{ "id": 7, "title": "Theirs" }' }, 'c');
    assert.deepEqual([id, problems], ['c/C', []]);
  });

  it('replaces its own page, says how to keep the work if the id has changed, and leaves any other page', async () => {
    const first = await run({ 'c/a.map': CORNER }, 'c');
    const again = await run({ 'c/a.map': '@-t', 'out.html': first.page }, 'c');
    assert.deepEqual([again.problems, again.page === first.page], [[], false]);
    const renamed = await run({ 'd/a.map': CORNER, 'out.html': first.page }, 'd');
    assert.match(renamed.found.at(-1).problems[0].message, /add "id": "c\/C" to course\.json/);
    const theirs = await run({ 'c/a.map': CORNER, 'out.html': '<p>Our school' }, 'c');
    assert.deepEqual([theirs.problems, theirs.page], [['out.html:1 error file-exists'], '<p>Our school']);
  });
});
