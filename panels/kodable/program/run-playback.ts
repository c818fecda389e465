import { useLayoutEffect, useRef } from 'preact/hooks';
import type { DebugStop } from '../../../app/kodable/messages';
import { millisecondsOf } from '../../../art/kodable/motion';
import type { Segment } from '../../../engine/kodable';
import { prefersReducedMotion, usesScreenReader } from '../../common/appearance';
import { recall, remember } from '../../common/host';
import { type Playback, useNewPlayback } from '../../common/playback';
import type { Level } from './level';

interface Place {
  readonly uri: string;
  readonly position: number;
  readonly speed: number;
}

function sharedMoves(before: readonly Segment[], after: readonly Segment[]): number {
  const differs = after.findIndex(({ from, to, move }, step) => {
    const old = before.at(step);
    return old?.from !== from || old.to !== to || old.move.direction !== move.direction;
  });
  return differs < 0 ? after.length : differs;
}

/**
 * Keeps a playback on a level as it is edited. The ball goes back to the last move that is unchanged,
 * and rolls on from there unless the user has paused it. `isHeld` keeps it at the start.
 */
export function useRunPlayback(uri: string, level: Level, isHeld: boolean): Playback {
  const playback = useNewPlayback();
  const shown = useRef<Level>(null);

  useLayoutEffect(() => {
    const [before, { map, trace }] = [shown.current, level];
    shown.current = level;
    const saved = recall<Place>('place');
    const isRestored = !before && saved?.uri === uri;
    const rollsOn = before ? playback.isPlaying || playback.isAtEnd : !isRestored;
    const kept = before ? Math.min(playback.position, sharedMoves(before.trace.segments, trace.segments)) : 0;
    if (!before && saved) playback.setSpeed(saved.speed);
    const position = isHeld ? 0 : isRestored ? saved.position : kept;
    playback.load(trace.segments.length, (step) => millisecondsOf(map, trace.segments[step]), position);
    const mayRollUnasked = !isHeld && !prefersReducedMotion() && !usesScreenReader();
    if (rollsOn && mayRollUnasked && !playback.isAtEnd) playback.play();
  }, [level]);

  useLayoutEffect(() => {
    if (isHeld) playback.seek(0);
  }, [isHeld]);

  useLayoutEffect(() => {
    let last = '';
    const save = (): void => {
      // While the ball rolls, once a move is often enough.
      const place: Place = {
        uri,
        speed: playback.speed,
        position: playback.isMoving ? playback.step : playback.position,
      };
      if (last !== (last = JSON.stringify(place))) remember('place', place);
    };
    save();
    return playback.subscribe(save);
  }, []);
  return playback;
}

/** Moves the ball to each of the debugger's stops. `onFollow` hears that the run is being shown. */
export function useDebugFollowing(playback: Playback, stop: DebugStop | null, onFollow: () => void): void {
  const first = useRef(stop);
  useLayoutEffect(() => {
    // A session that ended before this page was shown is old news.
    if (!stop || (stop.isOver && stop === first.current)) return;
    onFollow();
    if (stop.isFirst) playback.replayTo(stop.moves);
    else if (!stop.isOver) playback.glideTo(stop.moves);
    else if (stop.moves >= playback.length && !playback.isAtEnd) playback.play();
  }, [stop]);
}
