import type { JSX } from 'preact';
import type { Direction } from '../../engine/common/grid';
import type { Palette } from './palette';

type Mood = 'calm' | 'pushing' | 'cheering';

interface PenguinProps {
  readonly palette: Palette;
  readonly facing: Direction;
  readonly mood: Mood;
  /** From -1 to 1: which foot is ahead, and by how much. */
  readonly stride: number;
}

const ORANGE = '#ffa51f';
const INK = '#141a2e';
const SIDES = [-1, 1];

/** The player, about the middle of a tile. */
export function Penguin({ palette, facing, mood, stride }: PenguinProps): JSX.Element {
  const isSideways = facing === 'Left' || facing === 'Right';
  const lean = isSideways && mood === 'pushing' ? 10 : 0;
  const foot = (side: number): JSX.Element =>
    isSideways ? (
      <ellipse key={side} cx={0.06 + side * (0.05 + stride * 0.11)} cy={0.38} rx={0.13} ry={0.06} fill={ORANGE} />
    ) : (
      <ellipse key={side} cx={side * 0.14} cy={0.38 + side * stride * 0.05} rx={0.11} ry={0.06} fill={ORANGE} />
    );
  const lift = { calm: 22, pushing: facing === 'Up' ? 150 : 5, cheering: 135 }[mood];
  return (
    <g
      transform={facing === 'Left' ? 'scale(-1 1)' : undefined}
      stroke={palette.outline}
      stroke-width={0.03}
      stroke-linejoin="round"
      stroke-linecap="round"
    >
      {SIDES.map(foot)}
      <g transform={`rotate(${lean + stride * 5} 0 .36)`}>
        {!isSideways &&
          SIDES.map((side) => <Flipper key={side} palette={palette} x={side * 0.27} angle={-side * lift} />)}
        <path
          d="M-.27-.14a.27 .27 0 0 1 .54 0q.06 .16 .06 .28q0 .23-.33 .23t-.33-.23q0-.12 .06-.28z"
          fill={palette.coat}
        />
        {facing === 'Down' && <Front isCheering={mood === 'cheering'} />}
        {facing === 'Up' && <path d="M-.09 .27l.09 .14 .09-.14" fill={palette.coat} />}
        {isSideways && <Profile />}
        {isSideways && (
          <Flipper
            palette={palette}
            x={mood === 'pushing' ? 0.1 : -0.06}
            angle={mood === 'pushing' ? -85 : 18 + stride * 25}
          />
        )}
        <circle cx={isSideways ? -0.06 : 0} cy={-0.5} r={0.065} fill="#fff" />
        <path d="M-.26-.27a.26 .21 0 0 1 .52 0z" fill={palette.hat} />
        <rect x={-0.29} y={-0.31} width={0.58} height={0.1} rx={0.05} fill="#fff" />
      </g>
    </g>
  );
}

const Flipper = ({ palette, x, angle }: { palette: Palette; x: number; angle: number }): JSX.Element => (
  <path
    transform={`translate(${x} .02) rotate(${angle})`}
    d="M-.07 0q0-.06 .07-.06t.07 .06q.02 .17-.07 .28q-.09-.11-.07-.28z"
    fill={palette.coat}
  />
);

const Front = ({ isCheering }: { isCheering: boolean }): JSX.Element => (
  <g stroke="none">
    <path
      d="M0-.14q-.05-.07-.12-.06q-.11 .02-.1 .17q-.03 .1-.03 .18q0 .18 .25 .18t.25-.18q0-.08-.03-.18q.01-.15-.1-.17q-.07-.01-.12 .06z"
      fill="#fff"
    />
    {isCheering ? (
      <path d="M-.16-.07q.05-.09 .1 0M.06-.07q.05-.09 .1 0" fill="none" stroke={INK} />
    ) : (
      SIDES.map((side) => <ellipse key={side} cx={side * 0.11} cy={-0.09} rx={0.036} ry={0.048} fill={INK} />)
    )}
    {SIDES.map((side) => (
      <circle key={side} cx={side * 0.16} cy={0.02} r={0.04} fill="#ffb3b8" />
    ))}
    <path d="M-.075-.02q.075-.05 .15 0l-.075 .1z" fill={ORANGE} stroke="#b45f00" stroke-width={0.018} />
  </g>
);

const Profile = (): JSX.Element => (
  <g stroke="none">
    <path d="M.25-.19q-.22-.04-.22 .11q0 .07 .04 .11q-.07 .16 0 .31q.24-.01 .24-.2q0-.13-.06-.33z" fill="#fff" />
    <ellipse cx={0.15} cy={-0.09} rx={0.036} ry={0.048} fill={INK} />
    <path d="M.26-.08l.18 .06-.17 .06z" fill={ORANGE} stroke="#b45f00" stroke-width={0.018} />
  </g>
);
