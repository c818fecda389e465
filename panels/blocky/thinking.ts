import { useLayoutEffect, useState } from 'preact/hooks';
import type { JobType } from '../../app/common/jobs';
import type { Game, Move } from '../../engine/blocky';
import { messageOf } from '../../engine/common/words';
import { usesScreenReader } from '../common/appearance';
import { jobs, useLatest } from '../common/host';

export interface Thought {
  readonly move?: Move | null;
  readonly failure?: string;
}

/** A worker's answer for this very game, once it has come. With no game, nothing is asked. */
export function useThought(job: JobType<Game, never, Move | null>, game: Game | null): Thought {
  const [answer, setAnswer] = useState<(Thought & { readonly game: Game }) | null>(null);
  useLayoutEffect(() => {
    if (!game) return;
    const wanted = new AbortController();
    jobs.run(job, game, { signal: wanted.signal }).then(
      (move) => setAnswer({ game, move }),
      (error: unknown) => wanted.signal.aborted || setAnswer({ game, failure: messageOf(error) }),
    );
    return () => {
      wanted.abort();
      setAnswer(null);
    };
  }, [game]);
  return answer?.game === game ? answer : {};
}

const SHOWN_MS = 1300;
const SPOKEN_MS = 3500;

/** Plays a computer's move once it has been on show for a moment. */
export function usePlayAfterShowing(move: Move | null, play: (move: Move) => void): void {
  const latest = useLatest({ move, play });
  useLayoutEffect(() => {
    if (!move) return;
    const timer = setTimeout(
      () => latest.current.move === move && latest.current.play(move),
      usesScreenReader() ? SPOKEN_MS : SHOWN_MS,
    );
    return () => clearTimeout(timer);
  }, [move]);
}
