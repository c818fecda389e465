import { NONE } from './board';
import type { Edge, State } from './graph';
import type { Meter } from './meter';
import type { Network, Side } from './network';

/** An index of the map's bonuses. */
export type Star = number;

/** For each edge, which of up to 32 stars it takes. The first star is the highest bit. */
export function masksOf({ board, edges }: Network, stars: readonly Star[], meter: Meter): Int32Array {
  const bits = meter.ints(board.starSpots.length);
  for (const [index, star] of stars.entries()) bits[star] = 1 << (stars.length - 1 - index);
  const upTo = meter.ints(board.stars.length + 1);
  for (let index = 0; index < board.stars.length; index++) upTo[index + 1] = upTo[index] ^ bits[board.stars[index]];

  const { moveCount } = edges;
  const [ranges, loopStarts, loopMoves] = [edges.starRanges.items, edges.loopStarts.items, edges.loopMoves.items];
  const masks = meter.ints(edges.tos.length);
  for (let edge = 0; edge < moveCount; edge++) masks[edge] = upTo[ranges[edge * 2]] ^ upTo[ranges[edge * 2 + 1]];
  for (let loop = 0; moveCount + loop < masks.length; loop++) {
    for (let at = loopStarts[loop]; at < loopStarts[loop + 1]; at++) masks[moveCount + loop] |= masks[loopMoves[at]];
  }
  return masks;
}

const NO_WAY = 1 << 28;

/** A breadth-first search over single moves. Its tables serve one flood after another. */
class Flood {
  readonly moves: Int32Array;
  readonly cameFrom: Int32Array;
  private readonly queue: Int32Array;

  constructor(
    private readonly side: Side,
    size: number,
    private readonly meter: Meter,
  ) {
    [this.moves, this.cameFrom, this.queue] = [meter.ints(size), meter.ints(size), meter.ints(size)];
  }

  from(sources: Iterable<State>, isClosed?: Uint8Array): void {
    const { moves, cameFrom, queue } = this;
    const { starts, ends, edges } = this.side;
    let tail = 0;
    moves.fill(NO_WAY);
    for (const source of sources) [moves[source], cameFrom[source], queue[tail++]] = [0, NONE, source];
    for (let head = 0; head < tail; head++) {
      this.meter.work(4);
      const state = queue[head];
      for (let index = starts[state * 2]; index < starts[state * 2 + 1]; index++) {
        const next = ends[index];
        if (moves[next] !== NO_WAY || isClosed?.[edges[index]]) continue;
        moves[next] = moves[state] + 1;
        cameFrom[next] = state;
        queue[tail++] = next;
      }
    }
  }
}

/** Says which stars matter most to a program's length, by single moves alone. */
export class StarSurvey {
  private readonly outward: Flood;
  private readonly homeward: Flood;
  /** For each star, the moves that take it. */
  private readonly takers: Edge[][];

  constructor(
    private readonly network: Network,
    private readonly meter: Meter,
  ) {
    const { board, edges, size } = network;
    this.outward = new Flood(network.forward, size, meter);
    this.homeward = new Flood(network.backward, size, meter);
    this.takers = Array.from(board.starSpots, () => []);
    const ranges = edges.starRanges.items;
    for (let edge = 0; edge < edges.moveCount; edge++) {
      const [first, end] = [ranges[edge * 2], ranges[edge * 2 + 1]];
      meter.take(24 * (end - first));
      for (let index = first; index < end; index++) this.takers[board.stars[index]].push(edge);
    }
  }

  /** Leaves out each star that no way to the end can avoid, or none that takes some other star that stays. */
  essential(stars: readonly Star[]): Star[] {
    const { forward, backward, edges } = this.network;
    this.meter.take(edges.moveCount);
    const isClosed = new Uint8Array(edges.moveCount);
    const kept = new Set(stars);
    for (const star of stars) {
      kept.delete(star);
      for (const edge of this.takers[star]) isClosed[edge] = 1;
      this.outward.from(forward.sources, isClosed);
      this.homeward.from(backward.sources, isClosed);
      const canBeHad = (other: Star): boolean =>
        this.takers[other].some((edge) => !isClosed[edge] && this.tripBy(edge) < NO_WAY);
      this.meter.work(kept.size * 4);
      if (forward.sinks.some((goal) => this.outward.moves[goal] < NO_WAY) && [...kept].every(canBeHad)) kept.add(star);
      for (const edge of this.takers[star]) isClosed[edge] = 0;
    }
    return [...kept];
  }

  /** Each star in turn is the one that lies farthest out of the way to those before it. */
  farthestFirst(stars: readonly Star[]): Star[] {
    const { forward, edges } = this.network;
    const visited = new Set([...forward.sources, ...forward.sinks]);
    const left = new Set(stars);
    const order: Star[] = [];
    while (left.size > 0) {
      this.outward.from(visited);
      this.homeward.from(visited);
      let [farthest, way, longest] = [NONE, NONE, NONE];
      for (const star of left) {
        const takers = this.takers[star];
        this.meter.work(takers.length);
        const nearest = takers.reduce((best, edge) => (this.tripBy(edge) < this.tripBy(best) ? edge : best));
        if (this.tripBy(nearest) > longest) [farthest, way, longest] = [star, nearest, this.tripBy(nearest)];
      }
      for (let at = edges.froms.items[way]; at !== NONE; at = this.outward.cameFrom[at]) visited.add(at);
      for (let at = edges.tos.items[way]; at !== NONE; at = this.homeward.cameFrom[at]) visited.add(at);
      order.push(farthest);
      left.delete(farthest);
    }
    return order;
  }

  private tripBy(edge: Edge): number {
    const { froms, tos } = this.network.edges;
    return this.outward.moves[froms.items[edge]] + this.homeward.moves[tos.items[edge]];
  }
}
