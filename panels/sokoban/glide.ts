import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { prefersReducedMotion } from '../common/appearance';

const STEP_MS = 120;
/** A long walk, or fast keys, speed the picture up so that it trails by about this much. */
const CATCH_UP_MS = 260;
const LONGEST_REWIND = 4;

/** The position to draw on a tape of moves, as it chases the number that have been made. */
export function useGlide(tape: string, made: number): number {
  const { current: shown } = useRef({ tape, position: made });
  const [, setFrames] = useState(0);
  if (shown.tape !== tape) {
    // A new move after an undo replaces those that the picture may still be rewinding.
    const from = Math.max(0, Math.min(Math.floor(shown.position), made) - LONGEST_REWIND);
    for (let move = from; move < shown.position; move++) if (tape[move] !== shown.tape[move]) shown.position = move;
    shown.tape = tape;
  }
  if (prefersReducedMotion() || shown.position - made > LONGEST_REWIND) shown.position = made;

  useLayoutEffect(() => {
    let before = performance.now();
    let frame = 0;
    const tick = (now: number): void => {
      const gap = made - shown.position;
      const reach = Math.max(0, now - before) * Math.max(1 / STEP_MS, Math.abs(gap) / CATCH_UP_MS);
      before = now;
      shown.position = reach >= Math.abs(gap) ? made : shown.position + Math.sign(gap) * reach;
      setFrames((frames) => frames + 1);
      if (shown.position !== made) frame = requestAnimationFrame(tick);
    };
    if (shown.position !== made) frame = requestAnimationFrame(tick);
    return () => cancelAnimationFrame(frame);
  }, [tape, made]);
  return shown.position;
}
