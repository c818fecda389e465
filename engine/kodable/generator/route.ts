import { cellAt, xOf, yOf } from '../../common/grid';
import type { Random } from '../../common/random';
import { cellsAlong, type Lattice, type LatticeNode } from './lattice';
import { createComposer } from './phrases';
import type { Idea } from './request';
import { Trail } from './trail';

const TRIES_FOR_A_PHRASE = 40;
const ROUTES_TO_COMPARE = 24;
const MOST_ROUTES_TRIED = 100;

/** The map is cut into this many zones each way, to tell how much of it a route visits. */
const ZONES = 4;

/** Much longer routes cannot avoid repeating themselves, which would call for another idea. */
const MOST_MOVES: Readonly<Record<Idea, number>> = { sequence: 13, conditional: 18, loop: 40, function: 30 };

/** Patterns fold into few boxes, so their routes can be longer. */
const MOVES_FOR_SIDE: Readonly<Record<Idea, number>> = { sequence: 1.4, conditional: 1.3, loop: 2, function: 1.8 };

/** The best-looking of several routes that call for the idea and have room for the stars. */
export function chooseRoute(lattice: Lattice, idea: Idea, stars: number, random: Random): Trail | null {
  const routes: { trail: Trail; charm: number }[] = [];
  for (let tried = 0; tried < MOST_ROUTES_TRIED && routes.length < ROUTES_TO_COMPARE; tried++) {
    const trail = layRoute(lattice, idea, stars, random);
    if (trail) routes.push({ trail, charm: charmOf(trail) });
  }
  return routes.sort((a, b) => b.charm - a.charm)[0]?.trail ?? null;
}

function layRoute(lattice: Lattice, idea: Idea, stars: number, random: Random): Trail | null {
  const start = cellAt(lattice, random.below(Math.ceil(lattice.width / 5)), random.below(lattice.height));
  const trail = new Trail(lattice, start);
  const { propose, fewestShowings } = createComposer(idea, trail, random);
  const moves = Math.min(MOST_MOVES[idea], MOVES_FOR_SIDE[idea] * Math.sqrt(lattice.width * lattice.height));
  let showings = 0;
  const isEnough = (): boolean => showings >= fewestShowings && roomForStars(trail) >= stars;
  for (let misses = 0; misses < TRIES_FOR_A_PHRASE; misses++) {
    const phrase = propose();
    if (!phrase || !trail.extend(phrase.legs)) continue;
    misses = 0;
    if (phrase.showsIdea) showings++;
    if (trail.legs.length >= moves && isEnough()) return trail;
  }
  return isEnough() ? trail : null;
}

/** The route's tiles, less the start, the target and the colours. */
export const roomForStars = ({ lattice, nodes, legs }: Trail): number =>
  new Set(cellsAlong(lattice, nodes)).size - 2 - legs.filter(({ move }) => move.colour).length;

/** Highest for a route that visits the whole map and ends far from where it began. */
export function charmOf({ lattice, nodes, end }: Trail): number {
  const across = (node: LatticeNode): number => xOf(lattice, node) / lattice.width;
  const down = (node: LatticeNode): number => yOf(lattice, node) / lattice.height;
  const spanOf = (places: number[]): number => Math.max(...places) - Math.min(...places);
  const zones = new Set(nodes.map((node) => Math.floor(across(node) * ZONES) * ZONES + Math.floor(down(node) * ZONES)));
  const journey = Math.abs(across(end) - across(nodes[0])) + Math.abs(down(end) - down(nodes[0]));
  return zones.size / ZONES ** 2 + spanOf(nodes.map(across)) * spanOf(nodes.map(down)) + journey / 5;
}
