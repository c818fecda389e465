import { useLayoutEffect } from 'preact/hooks';
import { lastAtMost } from '../../../engine/common/text';
import type { Trace } from '../../../engine/kodable';
import type { Playback } from '../../common/playback';
import { type Note, playNotes, useAudio } from '../../common/sound';

const SOUNDS = {
  roll: [{ pitch: 196, slidesTo: 294, length: 0.3, volume: 0.07 }],
  bump: [{ pitch: 150, slidesTo: 60, delay: 0.12, length: 0.25, volume: 0.25 }],
  star: [988, 1319].map((pitch, index) => ({ pitch, delay: index * 0.07, length: 0.25, volume: 0.09 })),
  win: [523, 659, 784, 1047].map((pitch, index) => ({ pitch, delay: index * 0.12, length: 0.6, volume: 0.12 })),
} satisfies Record<string, readonly Note[]>;

/** At high speed, sounds are left out rather than piled up. */
const SHORTEST_GAP_MS = 90;

/** The sounds of a run as it plays. Jumping about in it makes none. */
export function useRunSounds(
  playback: Playback,
  trace: Trace,
  pickupPositions: readonly number[],
  isOn: boolean,
): void {
  useAudio(isOn);
  useLayoutEffect(() => {
    if (!isOn) return;
    const lastHeard = new Map<string, number>();
    const sound = (name: keyof typeof SOUNDS): void => {
      if (performance.now() - (lastHeard.get(name) ?? -Infinity) < SHORTEST_GAP_MS) return;
      lastHeard.set(name, performance.now());
      playNotes(SOUNDS[name]);
    };
    const look = (): { step: number; stars: number; isMoving: boolean } => ({
      step: playback.step,
      stars: lastAtMost(pickupPositions, playback.position),
      isMoving: playback.isMoving,
    });
    let before = look();
    return playback.subscribe(() => {
      const [was, now] = [before, (before = look())];
      if (!was.isMoving) return;
      const begun = now.step > was.step && trace.segments.at(now.step - 1);
      if (begun) sound(begun.from === begun.to ? 'bump' : 'roll');
      if (now.stars > was.stars) sound('star');
      if (playback.isAtEnd && playback.length === trace.segments.length && trace.outcome === 'won') sound('win');
    });
  }, [trace, isOn]);
}
