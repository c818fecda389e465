import { useLayoutEffect } from 'preact/hooks';
import type { Session } from '../../../app/caves/session';
import type { Direction } from '../../../engine/common/grid';
import { ARROW_KEYS, belongsElsewhere } from '../../common/keys';

/** By their place on the keyboard, whatever letters it has there. */
const LETTER_KEYS: Readonly<Record<string, Direction | undefined>> = {
  KeyW: 'Up',
  KeyD: 'Right',
  KeyS: 'Down',
  KeyA: 'Left',
};

const directionOf = ({ key, code }: KeyboardEvent): Direction | undefined => ARROW_KEYS[key] ?? LETTER_KEYS[code];

/** Tells the session which keys are down, and pauses it whenever nobody can be steering. */
export function useSteering(session: Session): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const onKeyDown = (event: KeyboardEvent): void => {
      const direction = directionOf(event);
      if (!direction || event.ctrlKey || event.metaKey || event.altKey || belongsElsewhere(event)) return;
      event.preventDefault();
      event.stopPropagation();
      // The game repeats a held key at its own pace, and not the keyboard's.
      if (!event.repeat) session.press(direction);
    };
    const onKeyUp = (event: KeyboardEvent): void => {
      const direction = directionOf(event);
      if (direction) session.release(direction);
    };
    const pause = (): void => session.pause();
    document.addEventListener('keydown', onKeyDown, options);
    document.addEventListener('keyup', onKeyUp, options);
    document.addEventListener('visibilitychange', pause, options);
    window.addEventListener('blur', pause, options);
    return () => {
      listening.abort();
      pause();
    };
  }, [session]);
}
