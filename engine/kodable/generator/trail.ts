import { type Direction, neighbour, OUTSIDE } from '../../common/grid';
import type { Move } from '../program/program';
import type { Knot, Lattice } from './lattice';

/** A move, and how many knots it rolls. */
export interface Leg {
  readonly move: Move;
  readonly length: number;
}

export interface LaidLeg extends Leg {
  readonly from: Knot;
  /** For a `Cond`: where a ball that does not turn rolls on to. */
  readonly overshoot: Knot | null;
}

/** A straight stretch may be crossed once, since a ball cannot turn there. */
const Use = { Free: 0, Straight: 1, Taken: 2 } as const;

export const isAcross = (direction: Direction): boolean => direction === 'Left' || direction === 'Right';

/** The winning route as it is laid. It meets itself only at crossings, so it has no short cuts. */
export class Trail {
  readonly legs: LaidLeg[] = [];
  /** In the order of rolling; a crossing is there twice. */
  readonly knots: Knot[];
  private readonly uses = new Map<Knot, number>();

  constructor(
    readonly lattice: Lattice,
    start: Knot,
  ) {
    this.knots = [start];
    this.uses.set(start, Use.Taken);
  }

  get end(): Knot {
    return this.knots[this.knots.length - 1];
  }

  get heading(): Direction | null {
    return this.legs.at(-1)?.move.direction ?? null;
  }

  /** Lays all of the legs, or none if they do not fit. */
  extend(legs: readonly Leg[]): boolean {
    const [legCount, knotCount] = [this.legs.length, this.knots.length];
    const changes = new Map<Knot, number>();
    if (legs.every((leg) => this.lay(leg, changes))) {
      for (const [knot, use] of changes) this.uses.set(knot, use);
      return true;
    }
    this.legs.length = legCount;
    this.knots.length = knotCount;
    return false;
  }

  private lay(leg: Leg, changes: Map<Knot, number>): boolean {
    const { lattice, heading, end: from } = this;
    const { direction, colour } = leg.move;
    const useOf = (knot: Knot): number =>
      knot === OUTSIDE ? Use.Taken : (changes.get(knot) ?? this.uses.get(knot) ?? Use.Free);
    if (heading && isAcross(heading) === isAcross(direction)) return false;

    const overshoot = colour ? (heading ? neighbour(lattice, from, heading) : OUTSIDE) : null;
    if (overshoot !== null) {
      if (useOf(overshoot) !== Use.Free) return false;
      changes.set(overshoot, Use.Taken);
    }
    for (let left = leg.length; left > 0; left--) {
      const knot = neighbour(lattice, this.end, direction);
      const use = useOf(knot);
      if (use === Use.Taken || (use === Use.Straight && left === 1)) return false;
      changes.set(knot, use === Use.Free && left > 1 ? Use.Straight : Use.Taken);
      this.knots.push(knot);
    }
    this.legs.push({ move: leg.move, length: leg.length, from, overshoot });
    return true;
  }
}
