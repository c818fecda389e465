import { rank, type Ranking, type Series, type Tournament } from '../../engine/droids';
import type { Count, JobOptions, JobRunner } from '../common/jobs';
import { PLAY_AS_RED } from './jobs';

/** Shares the matches out among `workers` jobs at a time. The result is the same for any number. Counts matches. */
export async function playTournament(
  tournament: Tournament,
  jobs: JobRunner,
  workers: number,
  { signal, onProgress }: JobOptions<Count> = {},
): Promise<Ranking> {
  const { entries, games } = tournament;
  const matchesEach = (entries.length - 1) * games;
  const played: Series[][] = [];
  const counts = entries.map(() => 0);
  const waiting = entries.keys();
  const work = async (): Promise<void> => {
    for (const red of waiting) {
      const count = (done: number): void => {
        counts[red] = done;
        onProgress?.({ done: counts.reduce((sum, one) => sum + one), total: entries.length * matchesEach });
      };
      played[red] = await jobs.run(PLAY_AS_RED, { tournament, red }, { signal, onProgress: ({ done }) => count(done) });
      count(matchesEach);
    }
  };
  await Promise.all(Array.from({ length: workers }, work));
  return rank(entries, played);
}
