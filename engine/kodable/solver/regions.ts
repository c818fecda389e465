import { type Board, NONE } from './board';
import { unmetered } from './meter';
import type { SearchGoal } from './position';
import { groupBy, IntList } from './tables';

/**
 * A region is a largest set of lanes that the ball can go between freely. Regions are numbered from 1 so that the
 * ball only ever goes on to a higher number, which leaves 0 for the beginning and `count + 1` for the end.
 */
export interface Regions {
  readonly count: number;
  /** For each spot, the lane that the ball can turn into there, or `NONE`. */
  readonly exits: Int32Array;
  /** 0 for a lane of one tile. */
  readonly ofLane: Int32Array;
}

/** The steps between regions that lie on some way from the beginning to the end, sorted by `froms`. */
export interface Ways {
  readonly end: number;
  readonly froms: Int32Array;
  readonly tos: Int32Array;
  /** 1 for each region that the ball can get to, whether or not it can go on from there. */
  readonly isReached: Uint8Array;
  readonly leadsToEnd: Uint8Array;
}

function findExits(board: Board): Int32Array {
  const exits = new Int32Array(board.spotCount).fill(NONE);
  for (let spot = 0; spot < exits.length; spot++) {
    const lane = board.laneOf[spot];
    if (board.isOpen(lane)) exits[board.twin[spot]] = lane;
  }
  for (let spot = 0; spot < exits.length; spot++) if (!board.isStop(spot)) exits[spot] = NONE;
  return exits;
}

/** Tarjan's strongly connected components, with a stack of its own. */
export function findRegions(board: Board): Regions {
  const { laneStarts } = board;
  const laneCount = laneStarts.length - 1;
  const table = (): Int32Array => new Int32Array(laneCount);
  const [ofLane, visit, lowest, path, waiting] = [table(), table(), table(), table(), table()];
  const exits = findExits(board);
  const cursors = laneStarts.slice();
  let [count, visits, waitingCount] = [0, 0, 0];

  for (let root = 0; root < laneCount; root++) {
    if (visit[root] !== 0 || !board.isOpen(root)) continue;
    path[0] = root;
    for (let depth = 0; depth >= 0;) {
      const lane = path[depth];
      if (visit[lane] === 0) {
        visit[lane] = lowest[lane] = ++visits;
        waiting[waitingCount++] = lane;
      }
      if (cursors[lane] < laneStarts[lane + 1]) {
        const next = exits[cursors[lane]++];
        if (next === NONE) continue;
        if (visit[next] === 0) path[++depth] = next;
        else if (ofLane[next] === 0) lowest[lane] = Math.min(lowest[lane], visit[next]);
        continue;
      }
      if (lowest[lane] === visit[lane]) {
        count++;
        while (ofLane[lane] === 0) ofLane[waiting[--waitingCount]] = count;
      }
      if (--depth >= 0) lowest[path[depth]] = Math.min(lowest[path[depth]], lowest[lane]);
    }
  }
  for (let lane = 0; lane < laneCount; lane++) if (ofLane[lane] !== 0) ofLane[lane] = count + 1 - ofLane[lane];
  return { count, exits, ofLane };
}

export function findWays({ board, from, ending }: SearchGoal, { count, exits, ofLane }: Regions): Ways {
  const end = count + 1;
  const [froms, tos] = [new IntList(unmetered()), new IntList(unmetered())];
  const isReached = new Uint8Array(end + 1);
  const add = (region: number, next: number): void => {
    if (next === 0 || next === region) return;
    froms.push(region);
    tos.push(next);
    isReached[next] = 1;
  };

  const firstSpots = from.heading === NONE ? [board.start, board.twin[board.start]] : [from.heading >> 1];
  for (const spot of firstSpots) add(0, ofLane[board.laneOf[spot]]);
  const targets = [board.target, board.twin[board.target]];
  const [lastLane, otherLastLane] = targets.map((spot) =>
    ending === 'win' || board.isStop(spot) ? board.laneOf[spot] : NONE,
  );
  const lanes = groupBy(ofLane, end).members;
  for (let index = 0; index < lanes.length; index++) {
    const lane = lanes[index];
    const region = ofLane[lane];
    if (!isReached[region]) continue;
    if (lane === lastLane || lane === otherLastLane) add(region, end);
    for (let spot = board.laneStarts[lane]; spot < board.laneStarts[lane + 1]; spot++) {
      const next = exits[spot];
      if (next !== NONE) add(region, ofLane[next]);
    }
  }

  const leadsToEnd = new Uint8Array(end + 1);
  leadsToEnd[end] = 1;
  for (let step = tos.length - 1; step >= 0; step--) leadsToEnd[froms.items[step]] |= leadsToEnd[tos.items[step]];
  const isUseful = (_: number, step: number): boolean => leadsToEnd[tos.items[step]] === 1;
  return { end, froms: froms.view().filter(isUseful), tos: tos.view().filter(isUseful), isReached, leadsToEnd };
}
