import { useLayoutEffect, useState } from 'preact/hooks';
import { fromCaves } from '../../app/caves/messages';
import { type Entry, type Origin, Session } from '../../app/caves/session';
import { type Game, readSave, writeSave } from '../../engine/caves';
import { messageOf } from '../../engine/common/words';
import { host, recall, remember, useLatest, useRemembered } from '../common/host';

/** What became of a win: the id of its record, or why it has none. */
export interface Outcome {
  readonly record?: string;
  readonly failure?: string;
}

interface Kept {
  readonly save: string;
  readonly origin: Origin;
  readonly entry?: Entry;
  readonly verdict: string;
}

/** A larger cave takes too long to write down while it runs, so it is kept only when it stops. */
const MOST_TILES_KEPT_RUNNING = 10_000;

export const saveOf = ({ game, origin, entry }: Session): string =>
  writeSave({ game, level: origin.level, run: entry.run });

const newRun = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

function keep(session: Session): void {
  const { origin, entry, verdict } = session;
  remember('game', { save: saveOf(session), origin, entry, verdict } satisfies Kept);
}

function restore(): Session | null {
  const kept = recall<Kept>('game');
  const save = kept && readSave(kept.save).value;
  if (!save) return null;
  const session = new Session(save.game, kept.origin, kept.entry);
  session.verdict = kept.verdict;
  return session;
}

interface CurrentGame {
  readonly session: Session | null;
  readonly outcome: Outcome | null;
  /** A loaded game goes on with its `run`. */
  readonly start: (game: Game, origin: Origin, run?: string) => void;
}

/** The game being played. It outlives the page, and its win goes to the profile that was chosen when it began. */
export function useCurrentGame(profile: string | undefined): CurrentGame {
  const [session, setSession] = useState(restore);
  const [outcome, setOutcome] = useRemembered<Outcome | null>('outcome', null);
  const [, setChanges] = useState(0);
  const latest = useLatest({ profile, session });

  useLayoutEffect(() => {
    if (!session) return;
    const { game, origin } = session;
    let keptAt = '';
    const keepIfDue = (): void => {
      const isRunning = session.phase === 'running';
      const moment = isRunning ? `${game.secondsLeft} s` : `tick ${game.ticks}`;
      if (moment !== keptAt && !(isRunning && game.cave.tiles.length > MOST_TILES_KEPT_RUNNING)) keep(session);
      keptAt = moment;
    };
    keepIfDue();
    session.onChange = () => {
      keepIfDue();
      setChanges((count) => count + 1);
    };
    session.onEnd = () => {
      const profile = session.entry.profile ?? latest.current.profile;
      if (game.state !== 'won' || origin.level === null) return;
      if (!profile) return setOutcome({ failure: 'Add a player in the menu to keep your scores.' });
      const settle = (result: Outcome): void => void (latest.current.session === session && setOutcome(result));
      host.request(fromCaves.won, { profile, save: saveOf(session) }).then(
        (record) => settle({ record }),
        (error: unknown) => settle({ failure: messageOf(error) }),
      );
    };
  }, [session]);

  const start = (game: Game, { title, tip, level }: Origin, run = newRun()): void => {
    if (session) session.onChange = undefined;
    setOutcome(null);
    setSession(new Session(game, { title, tip, level }, { profile, run }));
  };
  return { session, outcome, start };
}
