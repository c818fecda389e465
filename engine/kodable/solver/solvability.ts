import type { GameMap } from '../map/map';
import { Board } from './board';
import { findChain } from './chain';
import type { Meter } from './meter';
import { type SearchGoal, startOf } from './position';
import { findRegions, findWays, type Regions } from './regions';
import type { UnsolvableReason } from './solution';
import type { Star } from './stars';

/** The regions in which to collect stars, in order. Following it strands none of them. */
export type Plan = readonly number[];

type Decision = { readonly plan: Plan; readonly reason?: never } | { readonly reason: UnsolvableReason };

/** Null if some program wins. It always decides, in time close to linear in the size of the map. */
export function whyUnsolvable(map: GameMap): UnsolvableReason | null {
  const board = new Board(map);
  return decide({ board, from: startOf(board), ending: 'win' }, findRegions(board)).reason ?? null;
}

function regionOfStar(board: Board, regions: Regions, star: number, isAcross: boolean): number {
  const spot = board.starSpots[star];
  return regions.ofLane[board.laneOf[isAcross ? spot : board.twin[spot]]];
}

/** A plan that takes every star that is not yet held, or the reason that there is none. */
export function decide(goal: SearchGoal, regions: Regions): Decision {
  const { board, from } = goal;
  const ways = findWays(goal, regions);
  if (!ways.isReached[ways.end]) return { reason: { kind: 'target-cut-off' } };

  const isOnAWay = (region: number): boolean => ways.isReached[region] === 1 && ways.leadsToEnd[region] === 1;
  const options = new Int32Array(from.held.length * 2);
  let count = 0;
  let isStranded = false;
  for (let star = 0; star < from.held.length; star++) {
    if (from.held[star]) continue;
    const across = regionOfStar(board, regions, star, true);
    const down = regionOfStar(board, regions, star, false);
    if (!ways.isReached[across] && !ways.isReached[down]) {
      return { reason: { kind: 'bonus-cut-off', bonus: board.map.bonuses[star] } };
    }
    isStranded ||= !isOnAWay(across) && !isOnAWay(down);
    options[count++] = isOnAWay(across) ? across : down;
    options[count++] = isOnAWay(down) ? down : across;
  }
  const plan = isStranded ? null : findChain(ways, options.subarray(0, count));
  return plan ? { plan } : { reason: { kind: 'no-single-route' } };
}

/**
 * A plan with many stars, or null if the ball cannot end on the target at all. It may not have the most,
 * since a star that lies in two of its regions counts twice.
 */
export function richPlan(goal: SearchGoal, regions: Regions): Plan | null {
  const { end, froms, tos, isReached } = findWays(goal, regions);
  if (!isReached[end]) return null;
  const stars = new Int32Array(end + 1);
  for (let star = 0; star < goal.from.held.length; star++) {
    const across = regionOfStar(goal.board, regions, star, true);
    const down = regionOfStar(goal.board, regions, star, false);
    stars[across]++;
    if (down !== across) stars[down]++;
  }
  const most = new Int32Array(end + 1).fill(-1);
  const next = new Int32Array(end + 1);
  most[end] = 0;
  for (let step = tos.length - 1; step >= 0; step--) {
    const total = most[tos[step]] + stars[tos[step]];
    if (total <= most[froms[step]]) continue;
    most[froms[step]] = total;
    next[froms[step]] = tos[step];
  }
  const plan: number[] = [];
  for (let region = next[0]; region !== end; region = next[region]) plan.push(region);
  return plan;
}

/** Every largest set of stars with which the ball can come to the end. A way may take all that its regions have. */
export function richestHauls(goal: SearchGoal, regions: Regions, meter: Meter): Star[][] {
  const { end, froms, tos } = findWays(goal, regions);
  const stars = [...goal.from.held.keys()];
  const bytes = 64 + (stars.length >> 3);
  const inRegion = new Map<number, bigint>();
  for (const star of stars) {
    meter.take(bytes);
    for (const region of [true, false].map((isAcross) => regionOfStar(goal.board, regions, star, isAcross))) {
      inRegion.set(region, (inRegion.get(region) ?? 0n) | (1n << BigInt(star)));
    }
  }
  const hauls = new Map<number, bigint[]>([[0, [0n]]]);
  for (let step = 0; step < tos.length; step++) {
    for (const before of hauls.get(froms[step]) ?? []) {
      const haul = before | (inRegion.get(tos[step]) ?? 0n);
      const others = hauls.get(tos[step]) ?? [];
      meter.work(bytes * others.length);
      if (others.some((other) => (other | haul) === other)) continue;
      meter.take(bytes);
      hauls.set(tos[step], [...others.filter((other) => (other | haul) !== haul), haul]);
    }
  }
  const lists = (hauls.get(end) ?? []).map((haul) => {
    meter.take(stars.length * 8);
    const digits = haul.toString(2);
    return stars.filter((star) => digits[digits.length - 1 - star] === '1');
  });
  const most = lists.reduce((count, list) => Math.max(count, list.length), 0);
  return lists.filter((list) => list.length === most);
}
