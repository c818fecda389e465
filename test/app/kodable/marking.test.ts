import assert from 'node:assert/strict';
import { markFolder } from '../../../app/kodable/marking/mark-folder';
import { gridCsv } from '../../../app/kodable/marking/marks-csv';
import { classGridOf, countAtPar, resultLabel } from '../../../engine/kodable';
import { MemoryHost, uriOf } from '../../support/memory-host';

const LESSONS = ['roll', 'turn', 'stars', 'pink', 'two colours', 'stairs', 'echoes', 'all together'];
const PUPILS = ['Ana', 'Björn', '=Chen', '<b>Dee', 'Emeka'];
const ATTEMPTS = [
  'Right Down',
  'Right Down',
  'Right Left Right Down',
  'Right Up',
  null,
  'Right Down',
  'Rigth',
  'Right Down Up Up Up',
];

function classFiles() {
  const files: Record<string, string> = {};
  for (const [column, lesson] of LESSONS.entries()) {
    files[`maps/${column + 1} ${lesson}.map`] = '// boxes: 4\n@-b\n**t\n';
    for (const [row, pupil] of PUPILS.entries()) {
      const attempt = ATTEMPTS[(row * column + row) % ATTEMPTS.length];
      if (attempt) files[`class/${pupil}/${column + 1} ${lesson}.kdbl`] = attempt;
    }
  }
  return files;
}

/** The teacher cancels on seeing `lastMessage`. */
function mark(files: Record<string, string>, maps, lastMessage?: string) {
  const host = new MemoryHost(files);
  const stop = new AbortController();
  const onProgress = (message) => message === lastMessage && stop.abort();
  return markFolder(
    { folder: uriOf('class'), maps, seconds: 10 },
    { ...host.files, jobs: host.jobs, signal: stop.signal, onProgress },
  );
}

describe('Marking a folder', () => {
  it("marks a class on the teacher's maps", async () => {
    const grid = classGridOf(await mark(classFiles(), { kind: 'by-name', folder: uriOf('maps') }));
    assert.deepEqual(grid.rows.map(({ pupil }) => pupil.name).sort(), PUPILS.toSorted());
    assert.equal(countAtPar(grid.rows.find(({ pupil }) => pupil.name === 'Ana').cells), LESSONS.length);
    assert.match(gridCsv(grid), /^pupil,1 roll,[^]*\n'=Chen,[^]*\nBjörn,/);
  });

  it('keeps the marks when the search for pars is cancelled', async () => {
    const files = { 'class/a.map': '@-t', 'class/a.kdbl': 'Up' };
    const { marks, isComplete } = await mark(files, { kind: 'own' }, 'Finding the par of map 1 of 1.');
    assert.deepEqual([isComplete, marks.length, marks[0].file, marks[0].par], [false, 1, 'a.kdbl', null]);
    assert.match(resultLabel(marks[0]), /Blocked/);
  });
});
