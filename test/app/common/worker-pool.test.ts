import assert from 'node:assert/strict';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { JobCancelled } from '../../../app/common/jobs';
import { WorkerPool } from '../../../app/common/worker-pool';
import { solveJob } from '../../../app/kodable/jobs';
import { ROOT } from '../../support/cases';
import { slowMap } from '../../support/slow-map';

describe('The worker pool', () => {
  let workers: Worker[];
  let pool: WorkerPool;
  const quick = { mapText: '@-t', seconds: 60 };
  const slow = (seconds) => ({ mapText: slowMap(), seconds });

  beforeEach(() => {
    workers = [];
    pool = new WorkerPool((onReply, onDeath) => {
      const worker = new Worker(join(ROOT, 'dist', 'worker.js'))
        .on('message', onReply)
        .on('exit', () => onDeath('out-of-memory'));
      workers.push(worker);
      return { post: (request) => worker.postMessage(request), end: () => void worker.terminate() };
    });
  });
  afterEach(() => pool.dispose());

  it('starts no worker until it is needed, and then reuses it', async () => {
    assert.equal(workers.length, 0);
    const solutions = await Promise.all([pool.run(solveJob, quick), pool.run(solveJob, quick)]);
    assert.deepEqual([solutions.map(({ kind }) => kind), workers.length], [['solved', 'solved'], 1]);
  });

  it('replaces a worker that is killed in mid-solve, and finishes the job', async () => {
    // Only the first worker is sent the endless search, so no clock decides which one finishes.
    const input = slow(600);
    const onProgress = () => {
      Object.assign(input, quick);
      void workers[0].terminate();
    };
    const solution = await pool.run(solveJob, input, { onProgress });
    assert.deepEqual([solution.kind, workers.length], ['solved', 2]);
  });

  it('gives up in words on a job whose worker dies twice, and goes on to the next', async () => {
    const doomed = pool.run(solveJob, slow(600), { onProgress: () => void workers.at(-1).terminate() });
    const next = pool.run(solveJob, quick);
    await assert.rejects(doomed, /stopped twice/);
    assert.equal((await next).kind, 'solved');
  });

  it('cancels a running job by ending its worker, and a waiting one without starting it', async () => {
    const [running, waiting] = [new AbortController(), new AbortController()];
    const jobs = [
      pool.run(solveJob, slow(600), { signal: running.signal, onProgress: () => running.abort() }),
      pool.run(solveJob, slow(600), { signal: waiting.signal }),
    ];
    const ended = new Promise((resolve) => workers[0].once('exit', resolve));
    waiting.abort();
    await Promise.all(jobs.map((job) => assert.rejects(job, JobCancelled)));
    await ended;
    assert.equal(workers.length, 1);
  });

  it("passes on a job's failure as a message", async () => {
    await assert.rejects(pool.run(solveJob, { mapText: '@', seconds: 1 }), /no flag/);
  });
});
