import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { toHost, toPanel } from '../../app/common/messages';
import { type Game, leadsTo, type Position, replay } from '../../engine/blocky';
import { lastAtMost } from '../../engine/common/text';
import { prefersReducedMotion } from '../common/appearance';
import { host, recall, remember, useMessage, useRemembered } from '../common/host';
import { type Playback, useNewPlayback, usePlayback } from '../common/playback';
import type { GameFile } from './game-file';

const MOVE_MS = { 'rotate-cw': 650, 'rotate-ccw': 650, 'swap-h': 650, 'swap-v': 650, smash: 1100, pass: 250 };

/** The part of a replayed step in which its move is only pointed out. */
export const POINTING = 0.5;

/** Which moment of the game is on show: the newest, but for an animation or a replay. */
export interface Timeline {
  readonly playback: Playback;
  readonly positions: readonly Position[];
  /** After the last move that has been shown in full. */
  readonly shown: Position;
  readonly isReplaying: boolean;
  readonly toggleReplay: () => void;
}

export function useTimeline({ uri, parsed }: GameFile, game: Game): Timeline {
  const positions = useMemo(() => replay(game), [game]);
  const playback = useNewPlayback();
  const [isReplaying, setIsReplaying] = useRemembered(`replaying ${uri}`, false);
  const { moves } = game;
  const placeKey = `replayed ${uri}`;

  const last = useRef<{ game: Game; isReplaying: boolean }>(null);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = { game, isReplaying };
    const load = (at: number): void =>
      playback.load(moves.length, (step) => MOVE_MS[moves[step].kind] / (isReplaying ? 1 - POINTING : 1), at);
    if (!isReplaying) {
      playback.setSpeed(1);
      const isContinued = before && !before.isReplaying && leadsTo(before.game, game);
      load(isContinued ? before.game.moves.length : moves.length);
      if (moves.length - playback.step > game.players.length || prefersReducedMotion()) playback.seek(moves.length);
      else if (!playback.isAtEnd) playback.play();
    } else if (!before || before.isReplaying) {
      load(before ? playback.step : (recall<number>(placeKey) ?? 0));
    } else {
      load(0);
      playback.play();
    }
  }, [game, isReplaying]);

  usePlayback(playback, () => `${Math.floor(playback.position)} ${playback.step}`);
  const span = isReplaying ? parsed.moveSpans[playback.step - 1] : undefined;
  useLayoutEffect(() => host.send(toHost.highlight, { spans: span ? [span] : [] }), [span]);
  useLayoutEffect(() => void (isReplaying && remember(placeKey, playback.step)), [isReplaying, playback.step]);
  useMessage(toPanel.cursor, (offset) => {
    const starts = parsed.moveSpans.map(({ start }) => start);
    if (isReplaying) playback.glideTo(lastAtMost(starts, offset) + 1);
  });

  return {
    playback,
    positions,
    shown: positions[Math.min(Math.floor(playback.position), moves.length)],
    isReplaying,
    toggleReplay: () => setIsReplaying(!isReplaying && moves.length > 0),
  };
}
