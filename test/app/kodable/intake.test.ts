import assert from 'node:assert/strict';
import { strToU8, zipSync } from 'fflate';
import { countPoints, pupilRowsOf, testsOf, variantOfProgramText } from '../../../engine/kodable';
import { COURSE, markWork, rosterIn, type Tree, under, zipOf } from '../../support/class-work';

const WIN = 'Right Down';
const LOADS = `load "stairs.map"\n${WIN}`;

const handIn = (pupil: string, files: Tree, note = {}) =>
  zipOf(
    under(pupil, { ...files, '.kodable.json': JSON.stringify({ format: 'kodable-hand-in', version: 1, ...note }) }),
  );

const canvasPage = (body: string) =>
  `<html><head><title>Loops: Right</title></head>\n<body>\n<h1>Loops: Right</h1>\n<div style="width: 600px; margin: 20px auto;">\n  ${body}\n</div>\n</body></html>`;

// The columns are hill-2, hill and stairs.
const LAYOUTS: Record<string, [Tree, string]> = {
  Canvas: [
    {
      'leeann_12_901_stairs.kdbl': WIN,
      'leeann_12_902_hill-1.kdbl': 'Right',
      'müllerjörg_LATE_13_903_hill-2.kdbl': 'Down',
      'raybo_14_text.html': canvasPage(
        '<p>load &quot;stairs.map&quot;</p>\n<p>Right&nbsp;Down</p><p>load hill<br>Up</p>',
      ),
      'wucy_15_904_work.zip': handIn('me', { 'stairs.kdbl': WIN, 'hill.kdbl': '' }),
      'zed_16_link.html': '<a href="x">',
    },
    'leeann -★★, müllerjörg ★--, raybo -✗★, wucy -·★, zed ???',
  ],
  'anonymous Canvas': [
    { 'anon_a1B2c_901_stairs.kdbl': WIN, 'LATE_anon_Zz9Yx_text.html': canvasPage(LOADS) },
    'anon_a1B2c --★, anon_Zz9Yx --★',
  ],
  Moodle: [
    {
      'Ann Lee_17_assignsubmission_file/stairs.kdbl': WIN,
      'Ann Lee_17_assignsubmission_onlinetext/onlinetext.html': '<!DOCTYPE html><html><body></body></html>',
      'Ann Lee_18_assignsubmission_file_/hill.kdbl': 'Right',
      'Bo Ray_19_assignsubmission_onlinetext_/onlinetext.html': `<html><body><pre>${LOADS}</pre></body></html>`,
      'Cy Wu_20_assignsubmission_file/Cy.zip': handIn('Cy', { 'hill.kdbl': 'Right' }),
    },
    'Ann Lee (17) --★, Ann Lee (18) -★-, Bo Ray --★, Cy Wu -★-',
  ],
  'flat Moodle': [
    {
      'Ann Lee_17_assignsubmission_file_stairs.kdbl': WIN,
      'Bo Ray_19_assignsubmission_onlinetext_onlinetext.html': '<p>Right</p>',
    },
    'Ann Lee --★, Bo Ray ???',
  ],
  weeks: [
    { 'Week 1/Ann/hill.kdbl': 'Right', 'Week 1/Bo/hill.kdbl': 'Up', 'Week 2/ann/stairs.kdbl': WIN },
    'Ann -★★, Bo -✗-',
  ],
  "weeks in pupils' folders": [
    { 'Ann/Week 1/hill.kdbl': 'Right', 'Ann/Week 2/stairs.kdbl': WIN, 'Bo/Week 1/hill.kdbl': 'Up' },
    'Ann -★★, Bo -✗-',
  ],
  "one pupil's weeks": [{ 'Ann/Week 1/hill.kdbl': 'Right', 'Ann/Week 2/stairs.kdbl': WIN }, 'Ann -★★'],
  topics: [
    { 'Autumn/Ann/hill.kdbl': 'Right', 'Autumn/Bo/hill.kdbl': 'Up', 'Spring/Ann/stairs.kdbl': WIN },
    'Ann -★★, Bo -✗-',
  ],
  'names before a dash': [
    {
      'Ann Lee - hill.kdbl': 'Right',
      'Ann Lee - mine.kdbl': LOADS,
      'Bo - hill (1).kdbl': 'Up',
      'hill-2 - Cy.kdbl': 'Down',
    },
    'Ann Lee -★★, Bo -✗-, Cy ★--',
  ],
  'dashes in shared folders': [
    { 'In/Ann - hill.kdbl': 'Right', 'In/Bo - hill.kdbl': 'Up', 'Late/Ann - stairs.kdbl': WIN },
    'Ann -★★, Bo -✗-',
  ],
  "dashes in pupils' folders": [
    { 'Ann/Homework - hill.kdbl': 'Right', 'Bo/Homework - hill.kdbl': 'Up' },
    'Ann -★-, Bo -✗-',
  ],
  'hand-ins and zips of their own': [
    {
      'Loops (1).zip': handIn('Ann', { 'hill.kdbl': 'Right', 'stairs.kdbl': '// New words.\r\nRight  Up' }),
      'Bo.zip': zipOf({ 'homework/hill.kdbl': 'Right' }),
      'Cy/Loops.zip': handIn('me', { 'stairs.kdbl': WIN }),
    },
    'Ann -★·, Bo -★-, Cy --★',
  ],
  'second tries and slips': [
    {
      'a/stairs-1.kdbl': WIN,
      'b/stairs (1).kdbl': WIN,
      'c/Copy of stairs.kdbl': WIN,
      'd/stairs.kdbl.txt': WIN,
      'e/anything.txt': LOADS,
      'f/hill-2.kdbl': 'Down',
      'f/hill (2).kdbl': 'Right',
      'g/stairs - Copy (2).KDBL': WIN,
      'h/hill_2025_03_final.kdbl': 'load "../maps/hill.map" Right',
    },
    'a --★, b --★, c --★, d --★, e --★, f ★★-, g --★, h -★-',
  ],
};

const sorted = (table: string) => table.split(', ').sort();

describe('Work as it arrives', () => {
  for (const [layout, [files, table]] of Object.entries(LAYOUTS)) {
    it(`marks ${layout} alike as a folder, a zip and a zip in a folder`, async () => {
      const zip = zipOf(files);
      for (const [work, paths] of [
        [files, ['']],
        [under('wrapper', files), ['']],
        [{ 'a.zip': zip }, ['a.zip']],
        [{ 'a.zip': zipOf(under('wrapper', files)) }, ['a.zip']],
        [{ 'a.zip': zip }, ['']],
        [{ 'a.zip': zip, ...under('a', files) }, ['']],
      ] as [Tree, string[]][])
        assert.deepEqual(sorted((await markWork(work, { paths })).table), sorted(table), Object.keys(work).join());
    });
  }

  it('keeps ids and lateness, and names every guess and all that has no place', async () => {
    const { marks, pupils, notes } = await markWork(LAYOUTS.Canvas[0]);
    assert.deepEqual(
      pupils.map(({ id }) => id),
      ['12', '13', '14', '15', '16'],
    );
    assert.deepEqual(
      marks.filter(({ isLate }) => isLate).map(({ pupil }) => pupil),
      ['müllerjörg'],
    );
    assert.match(notes, /^leeann_12_902_hill-1.kdbl is taken to be for "hill"\.\nzed_16_link.html is not marked/);
    assert.match((await markWork(LAYOUTS['flat Moodle'][0])).notes, /onlinetext.html is not in the table.*load/);
  });

  it('names a program that loads another lesson, and two rows that may be one pupil', async () => {
    const { table, notes } = await markWork({
      'Week 1/Jose Garcia/hill.kdbl': LOADS,
      'Week 1/Bo/stairs.kdbl': LOADS,
      'Week 2/García José/stairs.kdbl': WIN,
      'Week 2/Bo/hill.kdbl': 'Right',
    });
    assert.equal(sorted(table).length, 3);
    assert.deepEqual(notes.match(/^.*(loads the map|a row each).*$/gm), [
      'Week 1/Jose Garcia/hill.kdbl is marked as "hill", but it loads the map of "stairs". If it is for that, rename it.',
      '"Jose Garcia" and "García José" have a row each. If they are one pupil, give a roster.',
    ]);
  });

  it('marks a program in a text file, but no essay, and passes over a greeting before a typed answer', async () => {
    const { table, marks } = await markWork({
      'lee_1_9_stairs.txt': WIN,
      'ray_2_9_stairs.txt': 'I could not do it.',
      'wu_3_text.html': canvasPage(`<p>Hi miss, here is my work</p><pre>${LOADS}</pre>`),
      'zed_4_text.html': canvasPage(`<p>${WIN}</p><p>load "stairs.map"</p>`),
    });
    assert.equal(table, 'lee --★, ray --!, wu --★, zed --★');
    assert.match(marks[1].message, /Rename it to .*stairs\.kdbl,/);
  });

  it('takes words around a typed answer for comments, unless they could be a slip', async () => {
    const typed = (after: string) =>
      canvasPage(`<p>load "stairs.map"</p><p>Here it is:</p><p>${WIN}</p><p>${after}</p>`);
    const { table, marks } = await markWork({
      'lee_1_text.html': typed('I hope this is right<br>From Dawn'),
      'ray_2_text.html': typed('Rigth'),
      'wu_3_text.html': canvasPage('<p>load "stairs.map"</p><p>I could not do it</p>'),
      'zed_4_text.html': canvasPage(`<p>Here it is</p><p>${WIN}</p><p>load "stairs.map"</p>`),
    });
    assert.equal(table, 'lee --★, ray --!, wu --!, zed --★');
    assert.match(marks[1].message, /Rigth/);
  });

  it('calls no pupil absent whose work may be there under a part of their name', async () => {
    const work = { 'Ann/hill.kdbl': 'Right', 'Bo Ray/hill.kdbl': 'Right', 'stairs_Raj_Patel.kdbl': WIN };
    const { table, pupils, notes } = await markWork(work, { roster: rosterIn('Ann Lee\nBo Ray\nRaj Patel\nDi Ray') });
    assert.equal(table, 'Ann Lee ???, Bo Ray -★-, Raj Patel ???, Di Ray ---, Ann -★-');
    assert.deepEqual(
      pupils.filter(({ isAbsent }) => isAbsent).map(({ name }) => name),
      ['Di Ray'],
    );
    assert.match(notes, /^Ann\/hill.kdbl may be the work of "Ann Lee"/m);
  });

  it("takes lateness from Moodle's worksheet", async () => {
    const roster = rosterIn(
      'Identifier,Full name,Status,Grade\nParticipant 17,Ann Late,Submitted for grading,\n' +
        'Participant 19,Bo Ray,Submitted for grading - 2 hours late,',
    );
    const { marks } = await markWork(LAYOUTS['flat Moodle'][0], { roster });
    assert.deepEqual(
      marks.map(({ isLate }) => isLate),
      [false, true],
    );
  });

  it('marks several paths together', async () => {
    const classOf = (...names: string[]) => Object.fromEntries(names.map((name) => [`${name}/hill.kdbl`, 'Right']));
    const work = {
      '4a.zip': zipOf(classOf('Ann', 'Bo')),
      ...under('4b', classOf('Cy', 'Di')),
      ...classOf('Ed', 'Flo'),
    };
    const { table } = await markWork(work, { paths: ['4a.zip', '4b', 'Ed', '4b/Cy'] });
    assert.deepEqual(sorted(table), ['Ann -★-', 'Bo -★-', 'Cy -★-', 'Di -★-', 'Ed -★-']);
  });

  it('marks an unzipped download that was put right, and not its zip', async () => {
    const files = { 'Ann/hill.kdbl': 'Right', 'Bo/hill.kdbl': 'Right' };
    const work = {
      'a.zip': zipOf({ ...files, 'Cy/hill.txt': 'Right' }),
      ...under('a', { ...files, 'Cy/hill.kdbl': 'Right' }),
    };
    const { table, notes } = await markWork(work);
    assert.equal(table, 'Ann -★-, Bo -★-, Cy -★-');
    assert.match(notes, /^a.zip is not marked.*some files differ/m);
  });

  it('finds the map beside a program in a zip', async () => {
    const work = { 'a.zip': zipOf({ 'x/a.kdbl': 'load "../b.map" Up', 'b.map': 't\n@' }) };
    for (const paths of [[''], ['a.zip']])
      assert.equal((await markWork(work, { paths, maps: { kind: 'own' } })).marks[0].outcome, 'won');
  });

  it('reads the names that macOS and Windows write into a zip', async () => {
    const renamed = (bytes: number[]) => {
      const zip = Buffer.from(zipOf({ [`Zo${'#'.repeat(bytes.length)}\\hill.kdbl`]: 'Right' }));
      for (let at = 0; (at = zip.indexOf('Zo#')) >= 0;) zip.set(bytes, at + 2);
      return zip;
    };
    for (const bytes of [[0x89], [0xc3, 0xab]])
      assert.equal((await markWork({ 'a.zip': renamed(bytes) }, { paths: ['a.zip'] })).table, 'Zoë -★-');
  });

  it('refuses a bad zip by name, and marks the rest', async () => {
    const good = zipOf({ 'hill.kdbl': 'Right' }, 0);
    const changed = (change: (zip: Buffer, directory: number) => unknown, from = good) => {
      const zip = Buffer.from(from);
      change(zip, zip.indexOf('PK\x01\x02'));
      return zip;
    };
    const video = zipOf({ 'film.mp4': new Uint8Array(1_100_000) }, 0);
    const { table, notes } = await markWork({
      'bent.zip': changed((zip) => zip.write('L', zip.indexOf('Right'))),
      'cut.zip': good.subarray(0, 60),
      'deep.zip': zipOf({ 'b.zip': zipOf({ 'c.zip': zipOf({ 'hill.kdbl': 'Right', 'd.zip': good }) }) }),
      'fine.zip': good,
      'huge.zip': changed((zip, at) => zip.writeUInt32LE(2 ** 30 + 1, at + 24) + zip.writeUInt16LE(8, at + 10), video),
      'locked.zip': changed((zip, at) => (zip[at + 8] |= 1)),
      'odd.zip': changed((zip, at) => zip.writeUInt16LE(14, at + 10)),
    });
    assert.equal(table.split(', ').filter((row) => row.endsWith('???')).length, 5);
    assert.match(table, /deep \?★\?, fine -★-/);
    for (const note of [
      /^bent.zip.* damaged/m,
      /^cut.zip.* damaged/m,
      /^deep.zip\/b.zip\/c.zip\/d.zip.* three/m,
      /^huge.zip.* 1 GB/m,
      /^locked.zip.* password/m,
      /^odd.zip.* packed/m,
    ])
      assert.match(notes, note);
    await assert.rejects(markWork({ 'a.zip': strToU8('no') }, { paths: ['a.zip'] }), { code: 'bad-zip' });
  });

  it('counts the entries of all zips together', async () => {
    const many = zipSync(Object.fromEntries(Array.from({ length: 25_001 }, (_, n) => [`.${n}`, new Uint8Array()])), {
      level: 0,
    });
    const { notes } = await markWork({
      'Ann/hill.kdbl': 'Right',
      'a.zip': many,
      'b.zip': many,
      'c.zip': many,
      'd.zip': many,
    });
    assert.match(notes, /^d.zip.* 100,000 [^\n]*$/);
  });

  it("takes points, order and lessons from course.json, and never a win for a starter's", async () => {
    const json = { chapters: [{ lessons: ['stairs', 'hill'] }], points: { won: 0.1, atPar: 0.2 } };
    const course = { ...COURSE, 'hill.kdbl': 'Right', 'course.json': JSON.stringify(json) };
    const marking = await markWork(
      { 'Ann/stairs.kdbl': 'Right Left Right Down', 'Ann/hill.kdbl': 'Right' },
      { course },
    );
    assert.deepEqual([marking.table, countPoints(pupilRowsOf(marking)[0].cells)], ['Ann ✓★', 0.3]);
    const broken = { ...course, 'course.json': JSON.stringify({ ...json, points: { won: '2' } }) };
    await assert.rejects(markWork({ 'a.kdbl': '' }, { course: broken }), /course.json has a mistake on line 1/);
  });

  it("gives one pupil's work one test for each lesson, however many folders it has", async () => {
    const work = { 'a/hill.kdbl': 'Right', 'b/hill.kdbl': 'Right', 'c/stiars.kdbl': WIN };
    const tests = testsOf(await markWork(work, { pupil: 'Ann' }));
    assert.deepEqual(
      tests.map(({ name, score }) => `${name} ${score}`),
      ['hill-2 0', 'hill 1', 'stairs 0'],
    );
    assert.match(tests[2].output, /No program[^]*stiars.kdbl.*meant for "stairs.map"/);
    assert.equal((await markWork({ 'read.me': '' }, { pupil: 'Ann' })).table, 'Ann ???');
  });
});

describe('Work that could go missing', () => {
  it('is marked under any name with a load line, and else named if the pupil has a gap', async () => {
    const all = { 'hill.kdbl': 'Right', 'hill-2.kdbl': 'Down', 'stairs.kdbl': WIN };
    const { table, notes } = await markWork({
      ...under('Ann', { 'hill.kdbl': 'Right', 'mine.py': LOADS, 'stairs.map': '@t' }),
      ...under('Bo', { 'hill.kdbl': 'Right', 'homework.docx': 'PK' }),
      ...under('Cy', { ...all, 'me.png': '' }),
      ...under('Di', { 'hill.kdbl': 'Right', 'stairs.kodable': WIN }),
    });
    assert.equal(table, 'Ann -★★, Bo ?★?, Cy ★★★, Di -★★');
    assert.match(notes, /Bo\/homework.docx is not marked/);
    assert.doesNotMatch(notes, /me.png|stairs.map/);
  });

  it('does not call a pupil absent whose folder holds only a picture', async () => {
    const work = { 'Ann/hill.kdbl': 'Right', 'Bo/screen.png': '', 'Photos/trip.png': '' };
    assert.equal((await markWork(work, { roster: rosterIn('Ann\nBo\nCy') })).table, 'Ann -★-, Bo ???, Cy ---');
  });

  it('tells the starters of two lessons with the same map apart', async () => {
    const course = { 'a.map': '@-t', 'a.kdbl': 'Left', 'b.map': '@-t', 'b.kdbl': 'Down' };
    assert.equal((await markWork({ 'Ann/a.kdbl': 'Left', 'Ann/b.kdbl': 'Left' }, { course })).table, 'Ann ·✗');
  });

  const moodle = (file: string, text: string, first: number, names: string[]) =>
    zipOf(Object.fromEntries(names.map((name, n) => [`${name}_${first + n}_assignsubmission_file/${file}`, text])));

  it("is joined across a class's Moodle assignments, except for namesakes", async () => {
    const names = ['Ann', 'Bo', 'Sam', 'Sam'];
    const work = { 'a.zip': moodle('hill.kdbl', 'Right', 10, names), 'b.zip': moodle('stairs.kdbl', WIN, 20, names) };
    const roster = rosterIn('Identifier,Full name,Grade,Maximum Grade\nParticipant 20,Ann,,10\nParticipant 21,Bo,,10');
    const { table, notes, pupils } = await markWork(work, { roster });
    assert.equal(table, 'Ann -★★, Bo -★★, Sam (12) -★-, Sam (13) -★-, Sam (22) --★, Sam (23) --★');
    assert.equal(pupils[0].rosterRow?.id, '20');
    assert.match(notes, /joined by name/);
  });

  it('is not joined across two classes', async () => {
    const work = {
      'a.zip': moodle('hill.kdbl', 'Right', 10, ['Ann', 'Bo']),
      'b.zip': moodle('hill.kdbl', 'Up', 20, ['Ann', 'Cy']),
    };
    assert.equal((await markWork(work)).table, 'Ann (10) -★-, Bo -★-, Ann (20) -✗-, Cy -✗-');
  });
});

describe('A class with variants', () => {
  const course = { ...COURSE, 'course.json': '{ "chapters": [{ "lessons": ["stairs"] }], "variants": true }' };
  const winning = (variant: number) => ({ 'stairs.kdbl': variantOfProgramText(WIN, variant) });

  it("marks each pupil on their own, and names a program that wins only on another's", async () => {
    const work = {
      ...under('Ann', winning(1)),
      ...under('Bo', winning(2)),
      ...under('Cy', winning(2)),
      'Di/stairs.kdbl': variantOfProgramText('Right Up', 4),
    };
    const { table, notes, marks } = await markWork(work, { course, roster: rosterIn('Ann\nBo\nCy\nDi') });
    assert.equal(table, 'Ann ★, Bo ★, Cy ✗, Di ·');
    assert.equal(notes, 'Cy/stairs.kdbl loses on its variant, 3. It wins on variant 2, as a simple slip would.');
    assert.equal(marks[1].mapText, 't**\nb-@');
  });

  it('blames the roster, and no pupil, when most win on another variant', async () => {
    const work = { ...under('Ann', winning(3)), ...under('Bo', winning(1)), ...under('Cy', winning(2)) };
    const { notes } = await markWork(work, { course, roster: rosterIn('Ann\nBo\nCy') });
    assert.match(notes, /^Most pupils win on another variant[^\n]*$/);
  });

  it('says whose variant it wins on only if no slip explains that', async () => {
    const long = { 'course.json': '{ "variants": true }', 'z.map': '@-***\n*---*\n***-t' };
    const answer = 'Right Down Right Down Right';
    const work = { 'Ann/z.kdbl': answer, 'Bo/z.kdbl': answer };
    const { notes } = await markWork(work, { course: long, roster: rosterIn('Ann\nBo') });
    assert.equal(notes, 'Bo/z.kdbl loses on its variant, 2, but wins on that of "Ann".');
  });

  it("believes a hand-in's number without a roster, or if the platform chose it", async () => {
    const work = {
      'a.zip': handIn('Ann', winning(6), { variant: 6, isFromPlatform: true }),
      'b.zip': handIn('Bo', winning(7), { variant: 7 }),
    };
    assert.equal((await markWork(work, { course })).table, 'Ann ★, Bo ★');
    const { table, notes } = await markWork(work, { course, roster: rosterIn('Ann\nBo') });
    assert.equal(table, 'Ann ★, Bo ✗');
    assert.match(notes, /"Bo" played variant 7, and has 2 in the roster/);
  });
});
