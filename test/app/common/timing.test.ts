import assert from 'node:assert/strict';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { editQueue, Newest } from '../../../app/common/timing';

describe('The newest request', () => {
  it('aborts only the one before it with the same key, and all end together', () => {
    const requests = new Newest<string>();
    const signals = ['a', 'b', 'a'].map((key) => requests.start(key));
    const aborted = () => signals.map((signal) => signal.aborted);
    assert.deepEqual(aborted(), [true, false, false]);
    requests.dispose();
    assert.deepEqual(aborted(), [true, true, true]);
  });
});

describe('The edit queue', () => {
  it('starts each edit after the one before it has ended, even in failure', async () => {
    const inTurn = editQueue();
    const order: string[] = [];
    const slow = inTurn(async () => {
      await nextTurn();
      order.push('slow');
      throw new Error('Refused.');
    });
    const quick = inTurn(() => order.push('quick'));
    await assert.rejects(slow, /Refused/);
    assert.deepEqual([await quick, order], [2, ['slow', 'quick']]);
  });
});
