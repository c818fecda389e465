import type { JSX } from 'preact';
import type { Goal, MoveKind } from '../../engine/blocky';
import { inkOn, type Look, SIGNS, TRAY } from './look';

/** Strokes in a square of 24. */
const MOVE_PATHS: Readonly<Record<MoveKind, string>> = {
  'rotate-cw': 'M19 15a7.5 7.5 0 1 1-1-7.5l2 2M20.5 4v6h-6',
  'rotate-ccw': 'M5 15a7.5 7.5 0 1 0 1-7.5l-2 2M3.5 4v6h6',
  'swap-h': 'M4 7.5h16m-4-4 4 4-4 4M20 16.5H4m4-4-4 4 4 4',
  'swap-v': 'M7.5 20V4m-4 4 4-4 4 4M16.5 4v16m-4-4 4 4 4-4',
  smash: 'M12 2.5l2.2 5.5 5.8-2.5-2.6 5.5 4.1 3.5-5.5 1 .5 6-4.5-4-4.5 4 .3-6-5.3-1.5 4.5-3.2L4.5 5l5.5 2.8z',
  pass: 'M5 5l7 7-7 7M13 5l7 7-7 7',
};

export const MoveSign = ({ kind }: { kind: MoveKind }): JSX.Element => (
  <path
    d={MOVE_PATHS[kind]}
    fill="none"
    stroke="currentColor"
    stroke-width={2.4}
    stroke-linecap="round"
    stroke-linejoin="round"
  />
);

export const MoveIcon = ({ kind }: { kind: MoveKind }): JSX.Element => (
  <svg class="move-icon" viewBox="0 0 24 24" aria-hidden="true">
    <MoveSign kind={kind} />
  </svg>
);

const GOAL_PICTURES: Readonly<Record<Goal['goal'], string>> = {
  blob: '.#.' + '###' + '##.',
  perimeter: '###' + '#.#' + '###',
};

/** A goal as a tiny board, in the player's colour and pattern. */
export function GoalIcon({ goal: { goal, colour }, look }: { goal: Goal; look: Look }): JSX.Element {
  const fill = look.colours[colour];
  return (
    <svg class="goal-icon" viewBox="-.2 -.2 3.4 3.4" aria-hidden="true">
      <rect x={-0.2} y={-0.2} width={3.4} height={3.4} rx={0.45} fill={TRAY} />
      {[...GOAL_PICTURES[goal]].map((cell, index) => (
        <g key={index} transform={`translate(${index % 3} ${Math.floor(index / 3)})`}>
          <rect x={0.04} y={0.04} width={0.92} height={0.92} rx={0.18} fill={cell === '#' ? fill : '#ffffff1f'} />
          {cell === '#' && look.hasPatterns && <path d={SIGNS[colour]} fill={inkOn(fill)} fill-opacity={0.6} />}
        </g>
      ))}
    </svg>
  );
}
