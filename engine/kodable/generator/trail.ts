import { type Direction, neighbour, OUTSIDE } from '../../common/grid';
import type { Move } from '../program/program';
import type { Lattice, LatticeNode } from './lattice';

/** A move, and how many nodes it rolls. */
export interface Leg {
  readonly move: Move;
  readonly length: number;
}

export interface LaidLeg extends Leg {
  readonly from: LatticeNode;
  /** For a `Cond`: where a ball that does not turn rolls on to. */
  readonly overshoot: LatticeNode | null;
}

/** A straight stretch may be crossed once, since a ball cannot turn there. */
const Use = { Free: 0, Straight: 1, Taken: 2 } as const;

export const isAcross = (direction: Direction): boolean => direction === 'Left' || direction === 'Right';

/** The winning route as it is laid. It meets itself only at crossings, so it has no short cuts. */
export class Trail {
  readonly legs: LaidLeg[] = [];
  /** In the order of rolling; a crossing is there twice. */
  readonly nodes: LatticeNode[];
  private readonly uses = new Map<LatticeNode, number>();

  constructor(
    readonly lattice: Lattice,
    start: LatticeNode,
  ) {
    this.nodes = [start];
    this.uses.set(start, Use.Taken);
  }

  get end(): LatticeNode {
    return this.nodes[this.nodes.length - 1];
  }

  get heading(): Direction | null {
    return this.legs.at(-1)?.move.direction ?? null;
  }

  /** Lays all of the legs, or none if they do not fit. */
  extend(legs: readonly Leg[]): boolean {
    const [legCount, nodeCount] = [this.legs.length, this.nodes.length];
    const changes = new Map<LatticeNode, number>();
    if (legs.every((leg) => this.lay(leg, changes))) {
      for (const [node, use] of changes) this.uses.set(node, use);
      return true;
    }
    this.legs.length = legCount;
    this.nodes.length = nodeCount;
    return false;
  }

  /** Takes up the whole route, and lays these legs from its start. */
  relay(legs: readonly Leg[]): void {
    this.legs.length = 0;
    this.nodes.length = 1;
    this.uses.clear();
    this.uses.set(this.end, Use.Taken);
    this.extend(legs);
  }

  private lay(leg: Leg, changes: Map<LatticeNode, number>): boolean {
    const { lattice, heading, end: from } = this;
    const { direction, colour } = leg.move;
    const useOf = (node: LatticeNode): number =>
      node === OUTSIDE ? Use.Taken : (changes.get(node) ?? this.uses.get(node) ?? Use.Free);
    if (heading && isAcross(heading) === isAcross(direction)) return false;

    const overshoot = colour ? (heading ? neighbour(lattice, from, heading) : OUTSIDE) : null;
    if (overshoot !== null) {
      if (useOf(overshoot) !== Use.Free) return false;
      changes.set(overshoot, Use.Taken);
    }
    for (let left = leg.length; left > 0; left--) {
      const node = neighbour(lattice, this.end, direction);
      const use = useOf(node);
      if (use === Use.Taken || (use === Use.Straight && left === 1)) return false;
      changes.set(node, use === Use.Free && left > 1 ? Use.Straight : Use.Taken);
      this.nodes.push(node);
    }
    this.legs.push({ move: leg.move, length: leg.length, from, overshoot });
    return true;
  }
}
