import assert from 'node:assert/strict';
import { classGridOf } from '../../../engine/kodable/marking/class-grid';
import { lessonMatcher } from '../../../engine/kodable/marking/lessons';
import { gridCsv } from '../../../engine/kodable/marking/tables';
import { JobCancelled } from '../../../protocol/jobs';
import { markFolder } from '../../../protocol/kodable/mark-folder';
import { marking } from '../../../server/kodable/jobs/mark';
import { solving } from '../../../server/kodable/jobs/solve';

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
        return [marking, solving].find((job) => job.name === name).run(input, () => undefined) as never;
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
    assert.deepEqual(match('ann/cafe\u0301.KDBL'), { mapFile: 'Caf\u00e9.map' });
    assert.deepEqual(match('ann/b/one.kdbl'), { mapFile: 'b/one.map' });
    assert.deepEqual(match('ann/two.kdbl'), { mapFile: 'two.map' });
    assert.deepEqual(match('ann/extra/two.kdbl'), { mapFile: 'extra/two.map' });
    assert.match(match('ann/one.kdbl')['failure'], /"a\/one.map" or "b\/one.map"/);
    assert.match(match('ann/tow.kdbl')['failure'], /meant for "two.map"/);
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
      'class/ann/a try/one.kdbl': 'Left',
      'class/ann/one.kdbl': 'Right',
      'class/ann/worse/one.kdbl': 'Right Right',
      'class/bo/notes.txt': '',
      'class/cy/': '',
    };
    const grid = classGridOf(await mark(files, 'class/maps'));
    assert.equal(gridCsv(grid), 'pupil,one,won,at-par\nann,at-par,1,1\nbo,,0,0\ncy,,0,0\n');
    assert.deepEqual(
      grid.strays.map(({ file, outcome }) => [file, outcome]),
      [['cy/', 'invalid']],
    );
  });
});
