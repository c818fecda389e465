import assert from 'node:assert/strict';
import { fileNameOf, folderOf } from '../../../app/common/uri';
import { saveFeedback } from '../../../app/kodable/marking/pages';
import { DEFAULT_RULES, type Marking } from '../../../engine/kodable';
import { MemoryHost, uriOf } from '../../support/memory-host';

describe('Feedback', () => {
  it('gives each pupil a file of their own in the folder, whatever their name', async () => {
    const people = [
      ['Sam Lee', '17'],
      ['sam lee', '18'],
      ['Zoë'],
      ['Zoe\u0308'],
      ['../../up'],
      ['CON'],
      ['a\u202eb'],
      ['王'.repeat(200)],
    ];
    const pupils = people.map(([name, id = null], row) => ({ key: String(row), name, id, rosterRow: {} }));
    const marking = { marks: [], pupils, lessons: ['one'], rules: DEFAULT_RULES } as unknown as Marking;
    const { files, jobs } = new MemoryHost();
    const written: string[] = [];
    const write = async (uri: string) => void written.push(uri);
    await saveFeedback(uriOf('out'), marking, {
      ...files,
      write,
      jobs,
      signal: new AbortController().signal,
      report() {},
    });
    assert.deepEqual([...new Set(written.map(folderOf))], [uriOf('out')]);
    assert.deepEqual(
      written.map(fileNameOf),
      ['Sam Lee 17', 'sam lee 18', 'Zoë', 'Zoe\u0308 (2)', 'up', 'CON_', 'ab', '王'.repeat(56)].map(
        (name) => `${name}.html`,
      ),
    );
  });
});
