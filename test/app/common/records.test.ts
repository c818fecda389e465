import assert from 'node:assert/strict';
import { RecordStore } from '../../../app/common/records';
import { readDocument, writeDocument } from '../../../engine/common/stored-document';
import { MemoryHost } from '../../support/memory-host';

const FORMAT = { name: 'score', version: 1, noun: 'score' };
const score = (points: number, version = 1) => writeDocument({ ...FORMAT, version }, { points });
const storeOn = (host) => new RecordStore(host, 'scores', (text) => readDocument(FORMAT, text, ({ points }) => points));

describe('A store of records', () => {
  it("hears of another window's records, reads them in order, and never rewrites one", async () => {
    const host = new MemoryHost();
    const [mine, theirs] = [storeOn(host), storeOn(host)];
    assert.deepEqual(await mine.readAll(), { records: [], unusable: null });
    let changes = 0;
    mine.onChange(() => changes++);
    await theirs.add('b', score(2));
    await theirs.add('a', score(1));
    await assert.rejects(mine.add('a', score(9)));
    assert.deepEqual([changes, await mine.readAll()], [2, { records: [1, 2], unusable: null }]);
  });

  it('counts damaged and newer records, and gives the rest', async () => {
    const store = storeOn(new MemoryHost());
    for (const [id, text] of [score(1), '{"form', score(2, 2), '', score(3)].entries()) await store.add(`${id}`, text);
    assert.deepEqual(await store.readAll(), {
      records: [1, 3],
      unusable: { damaged: 2, newer: 1, firstUri: 'memory:/storage/scores/1.json' },
    });
  });
});
