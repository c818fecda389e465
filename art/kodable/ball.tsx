import type { JSX } from 'preact';
import type { Point } from '../common/geometry';
import type { Palette } from './palette';
import { ROUND } from './pieces';

export type Mood = 'happy' | 'cheering' | 'dazed' | 'puzzled';

interface BallProps {
  readonly palette: Palette;
  readonly mood: Mood;
  /** A unit step, or zero to look straight out. */
  readonly gaze?: Point;
}

const EYES = [-0.14, 0.14];

/** The ball, about the origin. */
export function Ball({ palette, mood, gaze = { x: 0, y: 0 } }: BallProps): JSX.Element {
  const line = { fill: 'none', stroke: palette.ink, 'stroke-width': 0.05 };
  return (
    <g {...ROUND}>
      <path
        d="M-.1-.37l-.03-.14.1.08.04-.13.06.13.09-.07-.03.14z"
        fill={palette.ballEdge}
        stroke={palette.ballEdge}
        stroke-width={0.04}
      />
      <circle r={0.4} fill={palette.ball} stroke={palette.ballEdge} stroke-width={0.055} />
      <path d="M-.31-.13a.34.34 0 0 1 .15-.17" fill="none" stroke="#fff" stroke-opacity={0.55} stroke-width={0.05} />
      {mood === 'dazed' && (
        <path d="M-.22-.16l.13.08-.13.08M.22-.16l-.13.08.13.08M-.12.2q.04-.07.08 0t.08 0 .08 0" {...line} />
      )}
      {mood === 'cheering' && (
        <>
          <path d="M-.23-.06q.09-.16.18 0M.05-.06q.09-.16.18 0" {...line} />
          <path d="M-.18.07h.36a.18.2 0 0 1-.36 0z" {...line} fill="#fff" stroke-width={0.04} />
        </>
      )}
      {(mood === 'happy' || mood === 'puzzled') && (
        <>
          {EYES.map((x) => (
            <g key={x}>
              <ellipse cx={x} cy={-0.08} rx={0.11} ry={0.13} fill="#fff" />
              <circle cx={x + gaze.x * 0.045} cy={-0.07 + gaze.y * 0.055} r={0.06} fill={palette.ink} />
            </g>
          ))}
          <path d={mood === 'happy' ? 'M-.13.15q.13.14.26 0' : 'M-.08.21l.17-.03'} {...line} />
        </>
      )}
    </g>
  );
}
