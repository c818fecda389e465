import type { JSX } from 'preact';
import type { Direction } from '../../engine/common/grid';
import type { Instruction } from '../../engine/kodable';

/** On a square of side 24. The arrows are filled, and the others are lines. */
export const FACE_PATHS: Readonly<Record<Direction | 'loop' | 'call', string>> = {
  Up: 'M12 3l8 9h-5v9H9v-9H4z',
  Down: 'M12 21l8-9h-5V3H9v9H4z',
  Left: 'M3 12l9 8v-5h9V9h-9V4z',
  Right: 'M21 12l-9 8v-5H3V9h9V4z',
  loop: 'M19 12a7 7 0 1 1-2.6-5.4M17.5 2.5v5h-5',
  call: 'M17 4c-4-1-5 1-5 4v8c0 3-1 5-5 4M8 10.5h8',
};

/** What a box looks like. A Cond carries its colour's letter, as its tile does. */
export function Face({ instruction }: { instruction: Instruction }): JSX.Element {
  const colour = instruction.kind === 'move' ? instruction.colour : null;
  return (
    <span class={`face ${colour ? `colour-${colour}` : instruction.kind}`} aria-hidden="true">
      <svg viewBox="0 0 24 24">
        {instruction.kind === 'move' ? (
          <path d={FACE_PATHS[instruction.direction]} class="solid" />
        ) : (
          <path d={FACE_PATHS[instruction.kind]} />
        )}
      </svg>
      {colour && <b>{colour}</b>}
    </span>
  );
}
