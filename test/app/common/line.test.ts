import assert from 'node:assert/strict';
import { getEventListeners, once } from 'node:events';
import { JobCancelled } from '../../../app/common/jobs';
import { connect, Line, remoteJobs, serveJobs } from '../../../app/common/line';
import { messageType } from '../../../app/common/messages';
import { eventually } from '../../support/eventually';

const ask = messageType<string, string>('ask');

function joinedLines() {
  const failures: string[] = [];
  const ends = [1, 0].map((other) => connect((message) => ends[other].receive(structuredClone(message))));
  const [near, far] = ends.map((end) => new Line(end, (error: Error) => failures.push(error.message)));
  return { near, far, failures };
}

describe('A line', () => {
  it('gives a failure to whoever waits for it, and reports it if nobody does', async () => {
    const { near, far, failures } = joinedLines();
    far.on(ask, (name) => Promise.reject(new Error(`No ${name}.`)));
    await assert.rejects(near.request(ask, 'map'), { message: 'No map.' });
    near.send(ask, 'program');
    await eventually(() => assert.deepEqual(failures, ['No program.']));
  });

  it('cancels the work at the other end, and drops its late answer', async () => {
    const { near, far } = joinedLines();
    const stop = new AbortController();
    far.on(ask, async (_, signal) => {
      setImmediate(() => stop.abort());
      await once(signal, 'abort');
      return 'late';
    });
    await assert.rejects(near.request(ask, '', stop.signal), JobCancelled);
  });

  it('never sends a request that was cancelled already', async () => {
    const { near, far } = joinedLines();
    let heard = '';
    far.on(ask, (word) => (heard += word));
    await assert.rejects(near.request(ask, 'first', AbortSignal.abort()), JobCancelled);
    assert.equal(await near.request(ask, 'second'), 'second');
  });

  it('keeps nothing of a job that has ended', async () => {
    const { near, far } = joinedLines();
    const { signal: lifetime } = new AbortController();
    serveJobs(far, { run: async (_, input) => input as never }, lifetime);
    assert.equal(await remoteJobs(near).run({ name: 'echo' }, 'move'), 'move');
    assert.deepEqual(getEventListeners(lifetime, 'abort'), []);
  });
});
