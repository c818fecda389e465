import assert from 'node:assert/strict';
import { JobCancelled, type JobRunner } from '../../../app/common/jobs';
import { ParCache } from '../../../app/kodable/par-cache';

/** A cache whose searches end when the test says so. */
function cacheByHand() {
  const searches = [];
  const run = (_type, _input, options) =>
    new Promise((finish, fail) => {
      searches.push({ ...options, finish });
      options.signal?.addEventListener('abort', () => fail(new JobCancelled()));
    });
  return { searches, cache: new ParCache({ run } as JobRunner, () => 1) };
}

const solved = (boxes, optimal) => ({ kind: 'solved', boxes, optimal });

describe('The par cache', () => {
  it('keeps the better of two unproved answers', async () => {
    const { cache, searches } = cacheByHand();
    const kept = [];
    for (const answer of [solved(9, false), solved(12, false), { kind: 'no-answer' }, solved(8, false)]) {
      const solving = cache.solve('@t', {});
      searches.at(-1).finish(answer);
      await solving;
      kept.push(cache.known('@t'));
    }
    assert.deepEqual(
      kept,
      [9, 9, 9, 8].map((boxes) => solved(boxes, false)),
    );
  });

  it('shares a search, which ends when the last who asked gives up', async () => {
    const { cache, searches } = cacheByHand();
    const askers = [new AbortController(), new AbortController()];
    const heard = [];
    const pars = askers.map(({ signal }, index) => cache.par('@t', signal, () => heard.push(index)));
    askers[0].abort();
    await assert.rejects(pars[0], JobCancelled);
    searches[0].onProgress(solved(3, false));
    assert.deepEqual([searches.length, searches[0].signal.aborted, heard], [1, false, [1]]);
    askers[1].abort();
    await assert.rejects(pars[1], JobCancelled);
    assert.ok(searches[0].signal.aborted);
  });

  it('shows any known par, but solves again until one is proved', async () => {
    const { cache, searches } = cacheByHand();
    const { signal } = new AbortController();
    const first = cache.par('@t', signal);
    searches[0].finish(solved(3, false));
    await first;
    assert.deepEqual(await cache.par('@t', signal), solved(3, false));
    const second = cache.solve('@t', {});
    searches[1].finish(solved(2, true));
    await second;
    assert.deepEqual([await cache.solve('@t', {}), searches.length], [solved(2, true), 2]);
  });
});
