import { type Direction, neighbour, OUTSIDE, turn } from '../../common/grid';
import type { Random } from '../../common/random';
import { type Colour, COLOURS } from '../map/tiles';
import type { LatticeNode } from './lattice';
import type { Trail } from './trail';

/** A wrong turn. It leaves the route, or another wrong turn, at its first node and leads to a dead end. */
export interface Decoy {
  readonly nodes: readonly LatticeNode[];
  /** Painted on its first node, to tempt a `Cond`. */
  readonly colour: Colour | null;
}

const ODDS_OF_A_FORK = 0.7;
const ODDS_OF_A_FALSE_COLOUR = 0.5;

/** Wrong turns keep to nodes that nothing else uses, so they never change where the route's moves stop. */
export function growDecoys({ lattice, legs, nodes }: Trail, random: Random): Decoy[] {
  const taken = new Set([OUTSIDE, ...nodes, ...legs.map(({ overshoot }) => overshoot ?? OUTSIDE)]);
  const side = Math.sqrt(lattice.width * lattice.height);
  const decoys: Decoy[] = [];
  const sideways = (direction: Direction): Direction => turn(direction, random.pick([-1, 1]));

  /** Adds nodes in a straight line for as long as they are free. */
  function roll(path: LatticeNode[], direction: Direction): boolean {
    const before = path.length;
    for (let left = 1 + random.below(Math.ceil(side / 4)); left > 0; left--) {
      const node = neighbour(lattice, path[path.length - 1], direction);
      if (taken.has(node)) break;
      taken.add(node);
      path.push(node);
    }
    return path.length > before;
  }

  function wander(path: LatticeNode[], heading: Direction, turns: number, colour: Colour | null = null): void {
    if (!roll(path, heading) && path.length === 1) return;
    decoys.push({ nodes: path, colour });
    for (let left = turns; left > 0; left--) {
      const corner = path[path.length - 1];
      const wanted = sideways(heading);
      const way = [wanted, turn(wanted, 2)].find((direction) => roll(path, direction));
      if (!way) return;
      if (left > 2 && random.below(3) === 0) wander([corner], turn(way, 2), left - 2);
      heading = way;
    }
  }

  const someTurns = (): number => random.below(Math.ceil(side / 3));
  for (const [index, { from, overshoot, move }] of legs.entries()) {
    const before = legs[index - 1] as (typeof legs)[number] | undefined;
    if (!before) wander([from], sideways(move.direction), someTurns());
    else if (overshoot === null) {
      if (random.fraction() < ODDS_OF_A_FORK) wander([from], turn(move.direction, 2), someTurns());
    } else {
      const { direction } = before.move;
      wander([from, overshoot], direction, someTurns());
      if (before.length === 1 || random.fraction() >= ODDS_OF_A_FALSE_COLOUR) continue;
      const falseColour = random.pick(COLOURS.filter((colour) => colour !== move.colour));
      wander([neighbour(lattice, before.from, direction)], sideways(direction), someTurns(), falseColour);
    }
  }
  return decoys;
}
