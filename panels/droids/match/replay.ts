import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Span } from '../../../engine/common/text';
import type { Droid, Recording, Settings, Team } from '../../../engine/droids';
import { brainOf, compile, recordMatch } from '../../../engine/droids';
import { prefersReducedMotion, usesScreenReader } from '../../common/appearance';
import { recall, remember } from '../../common/host';
import { Playback } from '../../common/playback';
import type { Players } from '../player';

const TURN_MS = 1000;

export interface Replay {
  readonly recording: Recording;
  readonly playback: Playback;
  /** The word that a droid ran, and in whose program. */
  readonly lineOf: (droid: Droid) => { team: Team; span: Span };
  readonly restart: () => void;
}

/** Where a hidden panel takes up its match again. */
interface Moment {
  readonly match: string;
  readonly turn: number;
}

/** Records the match and plays it. It starts afresh when the code or the settings change, but not for a comment. */
export function useReplay(players: Players, settings: Settings): Replay {
  const red = useMemo(() => compile(players.red.program), [players.red.program]);
  const blue = useMemo(() => compile(players.blue.program), [players.blue.program]);
  const match = useMemo(() => JSON.stringify([red.code, blue.code, settings]), [red, blue, settings]);
  const recording = useMemo(() => recordMatch(brainOf(red.code), brainOf(blue.code), settings), [match]);

  // A playback for each recording, so that a position never points into another match.
  const playback = useMemo(() => new Playback(), [recording]);
  const restart = (): void => {
    playback.seek(0);
    if (!prefersReducedMotion() && !usesScreenReader()) playback.play();
  };
  useLayoutEffect(() => {
    const saved = recall<Moment>('moment');
    playback.setSpeed(recall<number>('speed') ?? 1);
    playback.load(recording.result.turns, () => TURN_MS, saved?.match === match ? saved.turn : 0);
    if (saved?.match !== match) restart();
    let last = '';
    const save = (): void => {
      if (last === (last = `${playback.step} ${playback.speed}`)) return;
      remember('moment', { match, turn: playback.step } satisfies Moment);
      remember('speed', playback.speed);
    };
    save();
    const stopSaving = playback.subscribe(save);
    return () => {
      stopSaving();
      playback.pause();
    };
  }, [playback]);

  const lineOf = (droid: Droid): { team: Team; span: Span } => {
    const { team, address } = droid.ran ?? { team: droid.team, address: 0 };
    return { team, span: { red, blue }[team].spans.at(address) ?? players[team].program.words[0] };
  };
  return { recording, playback, lineOf, restart };
}
