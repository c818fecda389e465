import { type Size, STEPS, xOf, yOf } from '../../engine/common/grid';
import type { Segment } from '../../engine/kodable';
import { type Area, centreOf, clamp, type Point } from '../common/geometry';

/** How far each pass over the same ground runs from the middle of its tiles. */
const LANE_OFFSETS = [0, 0.19, -0.19, 0.36, -0.36];

/** One move as it is drawn. */
export interface Stroke {
  /** Its index among the trace's segments. */
  readonly step: number;
  readonly lane: number;
  readonly from: Point;
  readonly to: Point;
  /** Where the stroke before it ended, which differs from `from` when the ball turns back. */
  readonly joinedTo: Point;
}

const isAcross = ({ move }: Segment): boolean => STEPS[move.direction].y === 0;

/** The lane of each segment, or -1 for one that only repeats what is drawn when every lane is taken. */
function lanesOf(size: Size, segments: readonly Segment[]): number[] {
  const lines = new Map<number, [number, number][][]>();
  return segments.map((segment) => {
    if (segment.from === segment.to) return -1;
    const line = isAcross(segment) ? yOf(size, segment.from) : -1 - xOf(size, segment.from);
    const lanes = lines.get(line) ?? LANE_OFFSETS.map((): [number, number][] => []);
    lines.set(line, lanes);
    const [low, high] = [Math.min(segment.from, segment.to), Math.max(segment.from, segment.to)];
    let lane = lanes.findIndex((taken) => taken.every(([start, end]) => end <= low || high <= start));
    if (lane < 0 && lanes.some((taken) => taken.some(([start, end]) => start <= low && high <= end))) return -1;
    if (lane < 0) lane = lanes.length - 1;
    lanes[lane].push([low, high]);
    return lane;
  });
}

/** Lays a run out so that passes over the same ground lie side by side. */
export function layOutTrail(size: Size, segments: readonly Segment[]): Stroke[] {
  const lanes = lanesOf(size, segments);
  const strokes: Stroke[] = [];
  for (const [step, segment] of segments.entries()) {
    const lane = lanes[step];
    if (lane < 0) continue;
    // At a corner, the end moves into the lane of the stroke that it meets.
    const endAt = (cell: number, neighbour: number): Point => {
      const isCorner = lanes[neighbour] >= 0 && isAcross(segments[neighbour]) !== isAcross(segment);
      const [own, other] = [LANE_OFFSETS[lane], isCorner ? LANE_OFFSETS[lanes[neighbour]] : 0];
      const { x, y } = centreOf(size, cell);
      return isAcross(segment) ? { x: x + other, y: y + own } : { x: x + own, y: y + other };
    };
    const from = endAt(segment.from, step - 1);
    const before = strokes.at(-1);
    strokes.push({
      step,
      lane,
      from,
      to: endAt(segment.to, step + 1),
      joinedTo: before?.step === step - 1 ? before.to : from,
    });
  }
  return strokes;
}

/** The stroke nearest a point, if one is within reach. */
export function strokeNear(strokes: readonly Stroke[], { x, y }: Point, reach: number): Stroke | undefined {
  let nearest: Stroke | undefined;
  for (const stroke of strokes) {
    const { from, to } = stroke;
    const distance = Math.hypot(
      x - clamp(x, Math.min(from.x, to.x), Math.max(from.x, to.x)),
      y - clamp(y, Math.min(from.y, to.y), Math.max(from.y, to.y)),
    );
    if (distance < reach) [nearest, reach] = [stroke, distance];
  }
  return nearest;
}

export const strokesIn = (area: Area, strokes: readonly Stroke[]): Stroke[] =>
  strokes.filter(
    ({ from, to }) =>
      Math.max(from.x, to.x) >= area.left &&
      Math.min(from.x, to.x) <= area.right &&
      Math.max(from.y, to.y) >= area.top &&
      Math.min(from.y, to.y) <= area.bottom,
  );
