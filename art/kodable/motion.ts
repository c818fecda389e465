import { type Cell, STEPS } from '../../engine/common/grid';
import { type GameMap, isWin, type Segment, type Trace } from '../../engine/kodable';
import { between, centreOf, ease, type Point } from '../common/geometry';
import type { Mood } from './ball';

// A position in a run counts moves: 2.5 is half-way through the third.

export interface Pose {
  readonly at: Point;
  /** Degrees. */
  readonly spin: number;
  /** From 0 to 1, along the gaze. */
  readonly squash: number;
  readonly gaze: Point;
  readonly mood: Mood;
}

export interface Pickup {
  readonly cell: Cell;
  readonly position: number;
}

const STRAIGHT_OUT: Point = { x: 0, y: 0 };
const BUMP_DEPTH = 0.2;

function distance(map: GameMap, from: Cell, to: Cell): number {
  const [a, b] = [centreOf(map, from), centreOf(map, to)];
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** Long rolls go faster, so that a big map does not drag. */
export const millisecondsOf = (map: GameMap, { from, to }: Segment): number =>
  from === to ? 500 : 140 + 230 * distance(map, from, to) ** 0.7;

/** Whole turns, so that the face ends upright. */
export function spinOf(map: GameMap, { from, to, move }: Segment): number {
  const { x, y } = STEPS[move.direction];
  return Math.round(distance(map, from, to) / 3.5) * 360 * (x + y);
}

/** How far the ball leans into the grass that blocks it. */
export function bumpOf(map: GameMap, { from, move }: Segment, depth = BUMP_DEPTH): Point {
  const [centre, step] = [centreOf(map, from), STEPS[move.direction]];
  return { x: centre.x + step.x * depth, y: centre.y + step.y * depth };
}

export function finalMood({ outcome, segments }: Trace): Mood {
  if (isWin(outcome)) return 'cheering';
  if (outcome === 'blocked') return 'dazed';
  return outcome === 'short' || segments.length === 0 ? 'happy' : 'puzzled';
}

export function poseAt(map: GameMap, trace: Trace | null, position: number): Pose {
  const still = { spin: 0, squash: 0, gaze: STRAIGHT_OUT };
  if (!trace || position <= 0) return { ...still, at: centreOf(map, map.start), mood: 'happy' };
  if (position >= trace.segments.length) return { ...still, at: centreOf(map, trace.end), mood: finalMood(trace) };

  const segment = trace.segments[Math.floor(position)];
  const progress = position % 1;
  const gaze = STEPS[segment.move.direction];
  if (segment.from === segment.to) {
    const squash = Math.sin(progress * Math.PI) ** 2;
    return {
      at: bumpOf(map, segment, squash * BUMP_DEPTH),
      spin: 0,
      squash,
      gaze,
      mood: progress < 0.45 ? 'happy' : 'dazed',
    };
  }
  const at = between(centreOf(map, segment.from), centreOf(map, segment.to), ease(progress));
  return { at, spin: spinOf(map, segment) * ease(progress), squash: 0, gaze, mood: 'happy' };
}

/** When the ball touches each star that it collects, in order. */
export function pickupsOf(map: GameMap, trace: Trace): Pickup[] {
  const whenEasedTo = (fraction: number): number => 0.5 - Math.sin(Math.asin(1 - 2 * fraction) / 3);
  return trace.segments.flatMap(({ from, to, collected }, step) =>
    collected.map((cell) => ({
      cell,
      position: step + whenEasedTo((distance(map, from, cell) - 0.4) / distance(map, from, to)),
    })),
  );
}

/** Where to mark a failure: on the grass in the way, or at the corner of the tile where the ball stopped. */
export function failurePoint(map: GameMap, trace: Trace): Point | null {
  if (!trace.failure) return null;
  const { x, y } = centreOf(map, trace.end);
  return trace.outcome === 'blocked'
    ? bumpOf(map, trace.segments[trace.segments.length - 1], 0.68)
    : { x: x + 0.42, y: y - 0.42 };
}
