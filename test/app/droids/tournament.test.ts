import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Count, JobRunner } from '../../../app/common/jobs';
import { playTournament } from '../../../app/droids/tournament';
import { jobs } from '../../../app/droids/worker';
import { DEFAULT_SETTINGS } from '../../../engine/droids';
import { codeOf } from '../../engine/droids/support';

describe('DroidCo: a tournament shared among workers', () => {
  const programs = [
    'hack turn-left',
    'move hack',
    'WHILE-next-is-empty move END hack turn-right',
    'turn-right',
    'hack',
  ];
  const entries = programs.map((text, index) => ({ file: `${index}`, code: codeOf(`BEGIN ${text} END`) }));

  async function play(workers: number) {
    let [started, running, most] = [0, 0, 0];
    const runner: JobRunner = {
      async run({ name }, input) {
        most = Math.max(most, ++running);
        // So that later jobs overtake earlier ones.
        await sleep(20 / ++started);
        running--;
        return jobs.find((job) => job.name === name).run(input, () => undefined) as never;
      },
    };
    const counts: Count[] = [];
    const tournament = { entries, settings: DEFAULT_SETTINGS, games: 3 };
    const ranking = await playTournament(tournament, runner, workers, { onProgress: (count) => counts.push(count) });
    assert.deepEqual([most, started, counts.at(-1)], [workers, 5, { done: 60, total: 60 }]);
    return ranking;
  }

  it('keeps each busy, and ends the same whatever their number', async () => {
    assert.deepEqual(await play(3), await play(1));
  });
});
