import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mock } from 'node:test';
import { withProgress } from '../../../app/common/progress';

describe('Work with progress', () => {
  let shown: unknown[];
  let cancel: () => void;
  const open = (title, onCancel) => {
    shown.push(title);
    cancel = onCancel;
    return { report: (...progress) => shown.push(progress), close: () => shown.push('closed') };
  };
  beforeEach(() => {
    shown = [];
    mock.timers.enable({ apis: ['setTimeout'] });
  });
  afterEach(() => mock.timers.reset());

  it('shows nothing if it is quick', async () => {
    assert.equal(await withProgress(open, 'Solving', async () => 7), 7);
    mock.timers.tick(1000);
    assert.deepEqual(shown, []);
  });

  it('shows its latest report once it is slow, can be cancelled, and closes even on failure', async () => {
    const work = withProgress(open, 'Solving', async ({ signal, report }) => {
      report('one');
      report('two', 0.5);
      await once(signal, 'abort');
      report('three');
      throw new Error('Stopped.');
    });
    mock.timers.tick(1000);
    cancel();
    await assert.rejects(work, /Stopped/);
    assert.deepEqual(shown, ['Solving', ['two', 0.5], ['three'], 'closed']);
  });

  it('is cancelled with the work that it is part of', async () => {
    assert.ok(await withProgress(open, 'Solving', async ({ signal }) => signal.aborted, AbortSignal.abort()));
  });
});
