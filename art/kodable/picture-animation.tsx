import type { JSX } from 'preact';
import type { GameMap, Trace } from '../../engine/kodable';
import { centreOf, type Point, tidy, translate } from '../common/geometry';
import { Ball } from './ball';
import { bumpOf, finalMood, millisecondsOf, pickupsOf, spinOf } from './motion';
import type { Palette } from './palette';
import { StarMarks, Stars } from './pieces';

/** Keeps the file small, and its key times apart. */
export const MOST_ANIMATED_MOVES = 2000;

/** More stars than this are too small to make out. They are drawn as coloured ground, and stay as the ball passes. */
const MOST_STAR_SHAPES = 10_000;

export const hasStarShapes = (map: GameMap): boolean => map.bonuses.length <= MOST_STAR_SHAPES;

const OPENING_MS = 700;
const CLOSING_MS = 2000;

/** The same curve as `ease`. */
const EASE_SPLINE = '.333 0 .667 1';

interface Keyframe {
  readonly time: number;
  readonly at: Point;
  readonly spin: number;
}

/** The ball and the stars of a run, looping by SVG's own animation, which needs no script. */
export function AnimatedRun({ map, trace, palette }: { map: GameMap; trace: Trace; palette: Palette }): JSX.Element {
  const segments = trace.segments.slice(0, MOST_ANIMATED_MOVES);
  const start = centreOf(map, map.start);
  const frames: Keyframe[] = [0, OPENING_MS].map((time) => ({ time, at: start, spin: 0 }));
  const moveTimes = [OPENING_MS];
  for (const segment of segments) {
    const { time, spin } = frames[frames.length - 1];
    const length = millisecondsOf(map, segment);
    if (segment.from === segment.to) frames.push({ time: time + length / 2, at: bumpOf(map, segment), spin });
    frames.push({ time: time + length, at: centreOf(map, segment.to), spin: spin + spinOf(map, segment) });
    moveTimes.push(time + length);
  }
  const last = frames[frames.length - 1];
  const total = last.time + CLOSING_MS;
  frames.push({ ...last, time: total });

  const loop = { dur: `${Math.round(total)}ms`, repeatCount: 'indefinite' };
  const keyTime = (time: number): number => Number((time / total).toFixed(7));
  const eased = {
    ...loop,
    attributeName: 'transform',
    calcMode: 'spline',
    keyTimes: frames.map(({ time }) => keyTime(time)).join(';'),
    keySplines: frames
      .slice(1)
      .map(() => EASE_SPLINE)
      .join(';'),
  };
  const switchAt = (time: number, values: string): JSX.Element => (
    <animate attributeName="opacity" calcMode="discrete" values={values} keyTimes={`0;${keyTime(time)}`} {...loop} />
  );
  const timeOf = (position: number): number => {
    const step = Math.floor(position);
    return moveTimes[step] + (moveTimes[step + 1] - moveTimes[step]) * (position - step);
  };
  const [stars, pickups] = hasStarShapes(map) ? [map.bonuses, pickupsOf(map, { ...trace, segments })] : [[], []];
  const collected = new Set(pickups.map(({ cell }) => cell));

  return (
    <>
      <Stars palette={palette} at={stars.filter((cell) => !collected.has(cell)).map((cell) => centreOf(map, cell))} />
      <StarMarks palette={palette} at={pickups.map(({ cell }) => centreOf(map, cell))} />
      {pickups.map(({ cell, position }) => (
        <g key={cell}>
          {switchAt(timeOf(position), '1;0')}
          <Stars palette={palette} at={[centreOf(map, cell)]} />
        </g>
      ))}
      <g id="ball" transform={translate(start)}>
        <animateTransform
          type="translate"
          values={frames.map(({ at }) => `${tidy(at.x)} ${tidy(at.y)}`).join(';')}
          {...eased}
        />
        <g>
          <animateTransform type="rotate" values={frames.map(({ spin }) => spin).join(';')} {...eased} />
          <Ball palette={palette} mood="happy" />
          {segments.length === trace.segments.length && (
            <g opacity={0}>
              {switchAt(last.time, '0;1')}
              <Ball palette={palette} mood={finalMood(trace)} />
            </g>
          )}
        </g>
      </g>
    </>
  );
}
