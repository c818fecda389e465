import assert from 'node:assert/strict';
import { fileNameOf, folderOf } from '../../../app/common/uri';
import { saveFeedback, saveReport, WrongKindOfFile } from '../../../app/kodable/marking/pages';
import { DEFAULT_RULES, type Marking } from '../../../engine/kodable';
import { MAX_FILE_BYTES } from '../../../engine/common/limits';
import { markWork } from '../../support/class-work';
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
    const marking = { marks: [], pupils, lessons: ['one'], titles: [], rules: DEFAULT_RULES } as unknown as Marking;
    const { jobs } = new MemoryHost();
    const written: string[] = [];
    const write = async (uri: string) => void written.push(uri);
    await saveFeedback(uriOf('out'), marking, {
      readBytes: async () => 'missing',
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

describe('The class report', () => {
  async function reportOver(old: string) {
    const course = { 'a.map': '@t', 'b.map': '// title: The long hill\n@-t' };
    const marking = await markWork({ 'Ann/a.kdbl': 'Right' }, { course });
    let page = '';
    const write = async (_: string, text: string) => void (page = text);
    await saveReport(uriOf('r.html'), 'work', marking, { readBytes: async () => Buffer.from(old), write });
    return page;
  }

  it("heads a column with its lesson's title, though nobody tried it", async () => {
    assert.match(await reportOver(''), /<span dir="auto">The long hill</);
  });

  it('replaces an earlier report however long, and nothing else', async () => {
    const page = await reportOver('');
    assert.equal(await reportOver(page + ' '.repeat(MAX_FILE_BYTES)), page);
    await assert.rejects(reportOver('<p>Mine</p>'), WrongKindOfFile);
  });
});
