import assert from 'node:assert/strict';
import { JobCancelled } from '../../../app/common/jobs';
import { markFolder } from '../../../app/kodable/marking/mark-folder';
import { jobs } from '../../../app/kodable/worker';
import { marksPage } from '../../../client/kodable/marking/page';
import { classGridOf } from '../../../engine/kodable/marking/class-grid';
import { lessonMatcher } from '../../../engine/kodable/marking/lessons';
import { runAll } from '../../../engine/kodable/marking/run-all';
import { gridCsv } from '../../../app/kodable/marking/marks-csv';
import { notesOf } from '../../../engine/kodable/marking/notes';

/** Marks files held in memory. A name that ends in a slash is a folder that cannot be read. */
function mark(files: Record<string, string>, maps = null, onJob = (name: string): unknown => name) {
  const pathOf = (uri: string) => decodeURIComponent(uri.replace(/^file:\/\/\/|\/$/g, ''));
  const host = {
    async list(uri: string) {
      const prefix = `${pathOf(uri)}/`;
      if (prefix in files) return null;
      const inside = Object.keys(files).flatMap((path) => (path.startsWith(prefix) ? [path.slice(prefix.length)] : []));
      const entries = new Map(inside.map((path) => [path.split('/')[0], path.includes('/')]));
      return [...entries].map(([name, isFolder]) => ({ name, isFolder }));
    },
    read: async (uri: string) =>
      pathOf(uri) in files ? { text: files[pathOf(uri)] } : { failure: 'missing' as const },
    jobs: {
      async run({ name }, input) {
        onJob(name);
        return jobs.find((job) => job.name === name).run(input, () => undefined) as never;
      },
    },
    signal: new AbortController().signal,
    onProgress: () => undefined,
  };
  const choice = maps ? ({ kind: 'by-name', folder: `file:///${maps}` } as const) : ({ kind: 'own' } as const);
  return markFolder({ folder: 'file:///class', maps: choice, seconds: 10 }, host);
}

describe('marking', () => {
  it('pairs by name, and by folder where names are shared', () => {
    const match = lessonMatcher(['Caf\u00e9.map', 'a/one.map', 'b/one.map', 'two.map', 'extra/two.map']);
    assert.deepEqual(match('pupil-1/cafe\u0301.KDBL'), { mapFile: 'Caf\u00e9.map' });
    assert.deepEqual(match('pupil-1/b/one.kdbl'), { mapFile: 'b/one.map' });
    assert.deepEqual(match('pupil-1/two.kdbl'), { mapFile: 'two.map' });
    assert.deepEqual(match('pupil-1/extra/two.kdbl'), { mapFile: 'extra/two.map' });
    assert.match(match('pupil-1/one.kdbl')['failure'], /"a\/one.map" or "b\/one.map"/);
    assert.match(match('pupil-1/tow.kdbl')['failure'], /meant for "two.map"/);
  });

  const MAPS = { 'maps/one.map': '@-t', 'maps/loops/1.map': '@-t', 'maps/turns/1.map': '@-t' };
  async function classOf(paths: string[], maps = 'maps') {
    const marked = await mark(
      {
        ...MAPS,
        ...Object.fromEntries(paths.map((path) => [`class/${path}`, path.endsWith('.map') ? '@-t' : 'Right'])),
      },
      maps,
    );
    return { ...marked, notes: notesOf(marked, classGridOf(marked)) };
  }

  for (const [paths, pupils, assumption] of [
    ['a/one.kdbl b/one.kdbl', 'a b', /^$/],
    ['zip/a/one.kdbl zip/b/one.kdbl', 'a b', /^Each folder in "zip" is/],
    ['x/zip/a/one.kdbl x/zip/b/notes.md x/read.me', 'a b', /^Each folder in "x\/zip" is/],
    ['zip/one.kdbl zip/a/one.kdbl zip/b/one.kdbl', 'a b', /^Each folder in "zip" is/],
    ['zip/a/one.kdbl', 'a', /^Each folder in "zip" is/],
    ['a/one.kdbl', 'a', /^$/],
    ['a/one.kdbl a/old/one.kdbl', 'a', /^$/],
    ['a/loops/1.kdbl a/Turns/1.kdbl', 'a', /^$/],
    ['zip/a/loops/1.kdbl zip/b/loops/1.kdbl', 'a b', /^Each folder in "zip" is/],
    ['a/new/one.kdbl a/old/one.kdbl b/notes.md', 'a b', /^"a" is taken to be one pupil/],
  ] as const) {
    it(`finds the pupils ${pupils} in ${paths}`, async () => {
      const marked = await classOf(paths.split(' '));
      assert.equal(marked.pupils.map(({ name }) => name).join(' '), pupils);
      assert.match(marked.assumption ?? '', assumption);
    });
  }

  it("takes no folder of the teacher's for a pupil", async () => {
    for (const maps of ['maps', 'mine/maps', 'zip/maps']) {
      const { pupils } = await classOf([`${maps}/one.map`, 'zip/a/one.kdbl', 'zip/b/one.kdbl'], `class/${maps}`);
      assert.deepEqual(
        pupils.map(({ name }) => name),
        ['a', 'b'],
        maps,
      );
    }
  });

  it('names the files that were meant for programs, and no others', async () => {
    const guessed = ['d/one.txt', 'e/one', 'f/one.kbdl'];
    const others = ['a/one.txt', 'a/one.kdbl.bak', 'a/notes.txt', 'a.7z', 'a/x.kbdl', 'g.rar'];
    const { marks, notes } = await classOf(['a/one.kdbl', 'b/one.kdbl.txt', 'c/ONE.KDBL.rtf', ...guessed, ...others]);
    assert.deepEqual(
      marks.map(({ file, lesson, outcome }) => `${file} ${lesson} ${outcome}`),
      [
        'a/one.kdbl one won',
        'b/one.kdbl.txt one won',
        'c/ONE.KDBL.rtf one invalid',
        ...guessed.map((file) => `${file} one won`),
      ],
    );
    assert.match(marks[2].message, /plain text, named ONE\.kdbl,/);
    assert.match(
      notes.join('\n'),
      /^a\/notes.txt is not marked.*\na\/x.kbdl is not marked.*Rename.*\nb\/one.kdbl.txt is taken .*(\n.* is taken .*){3}\ng.rar .*archive.*$/,
    );
    await assert.rejects(classOf(['a/one.docx']), /no \.kdbl files.*a\/one\.docx.*plain text/);
    const { passedOver } = await mark({ ...MAPS, 'maps/two.map.txt': '@t', 'class/one.kdbl': '' }, 'maps');
    assert.match(passedOver.join(), /^two\.map\.txt .*named two\.map\./);
  });

  it("ignores any load line on a teacher's map, but no other mistake", () => {
    const resultOf = (text: string, ignoresLoad = true) =>
      runAll('@-b\n**t', [{ text, mapName: 'one.map', ignoresLoad }]).results[0];
    for (const load of [
      'load "one.map',
      'load',
      'load my one.map',
      'load ""',
      'load one.map"',
      'LOAD “turn left.map',
      'load("one.map");',
      'load: one.map',
      'load "level one',
      'load my level',
      'laod "one.map"',
      'load "a.map"\nload "b.map"',
      'load\n"one.map"',
      'load\none.map',
      "load 'it's mine.map'",
      'load "one".map',
      'load "level #1.map"',
    ]) {
      for (const text of [
        `${load}\nRight Down`,
        `${load} Right Down // as two.map`,
        `// load\r\nRight\r\n${load}\r\nDown`,
      ]) {
        const { outcome, boxes } = resultOf(text);
        assert.deepEqual([outcome, boxes], ['won', 2], text);
      }
      assert.match(resultOf(`${load}\nRight Dwon`).message, new RegExp(`^Line ${load.split('\n').length + 1}: .*Dwon`));
    }
    for (const text of ['load one Rigth Right Down', 'Lood{1}{Right,Down} Right Down'])
      assert.equal(resultOf(text).outcome, 'invalid', text);
    assert.equal(resultOf('load "one.map\nRight Down', false).outcome, 'invalid');
  });

  it("shows the same notes on the editor's page, as text", async () => {
    const marked = await classOf(['zip/a/one.kdbl', 'zip/a/old/one.kdbl', 'zip/<b>/tow.kdbl.txt']);
    const page = marksPage(
      { folder: 'file:///class', maps: { kind: 'by-name', folder: 'file:///maps' }, seconds: 1 },
      marked,
    );
    const shown = [...page.matchAll(/<li>([^<]*)<\/li>/g)].map(([, note]) =>
      note.replaceAll('&quot;', '"').replaceAll('&lt;', '<'),
    );
    assert.deepEqual([shown.length, shown], [3, marked.notes]);
  });

  it('solves a map once, however its copies are written', async () => {
    const jobs = [];
    const copies = ['@-t', '// title: Mine\r\n@ - t\r\n', '607'];
    const files = copies.flatMap((map, pupil) => [
      [`class/${pupil}/a.map`, map],
      [`class/${pupil}/a.kdbl`, 'Right'],
    ]);
    const { marks } = await mark(Object.fromEntries(files), null, (name) => jobs.push(name));
    assert.deepEqual(
      marks.map(({ par }) => par.boxes),
      [1, 1, 1],
    );
    assert.equal(jobs.filter((name) => name === 'kodable/solve').length, 1);
  });

  it('keeps the marks when the search for par is cancelled', async () => {
    const { marks, isComplete } = await mark({ 'class/a.map': '@-t', 'class/a.kdbl': 'Right' }, null, (name) => {
      if (name === 'kodable/solve') throw new JobCancelled();
    });
    assert.deepEqual([marks[0].outcome, marks[0].par, isComplete], ['won', null, false]);
  });

  it("shows each pupil's best, a pupil with nothing, and a folder that cannot be read", async () => {
    const files = {
      'class/maps/one.map': '@-t',
      'class/pupil-1/a try/one.kdbl': 'Left',
      'class/pupil-1/one.kdbl': 'Right',
      'class/pupil-1/worse/one.kdbl': 'Right Right',
      'class/pupil-2/notes.txt': '',
      'class/pupil-3/': '',
    };
    const grid = classGridOf(await mark(files, 'class/maps'));
    assert.equal(
      gridCsv(grid),
      'pupil,one,won,at-par,points,name,id,unplaced\npupil-1,at-par,1,1,1,pupil-1,,0\npupil-2,,0,0,0,pupil-2,,1\npupil-3,,0,0,0,pupil-3,,1\n',
    );
    assert.deepEqual(
      grid.strays.map(({ file, outcome }) => [file, outcome]),
      [['pupil-3/', 'invalid']],
    );
  });
});
