import { cellAt } from '../../common/grid';
import type { Random } from '../../common/random';
import { DEFINITION_MOVES } from '../program/program';
import type { Lattice } from './lattice';
import { createComposer, type Phrase } from './phrases';
import type { Idea } from './request';
import { charmOf, roomForStars } from './route';
import { Trail } from './trail';

export interface SizedRoute {
  readonly trail: Trail;
  /** The size of the program that it was laid for. Only the solver can tell that none is shorter. */
  readonly boxes: number;
}

const ROUTES_TO_COMPARE = 6;
const TRIES_FOR_A_PHRASE = 12;
const TRIES_FOR_A_BOX = 60;
const MOST_PHRASES_TAKEN_BACK = 4;

/** The best-looking of several routes laid for this many boxes, or else the one that came nearest from below. */
export function chooseSizedRoute(
  lattice: Lattice,
  idea: Idea,
  boxes: number,
  stars: number,
  random: Random,
): SizedRoute | null {
  const routes = Array.from({ length: ROUTES_TO_COMPARE }, () => layRoute(lattice, idea, boxes, stars, random))
    .filter((route) => route !== null)
    .map((route) => ({ ...route, charm: charmOf(route.trail) }));
  return routes.sort((a, b) => b.boxes - a.boxes || b.charm - a.charm).at(0) ?? null;
}

/** A route that has shut itself in takes back its last phrases, and tries another way. */
function layRoute(lattice: Lattice, idea: Idea, wanted: number, stars: number, random: Random): SizedRoute | null {
  const start = cellAt(lattice, random.below(Math.ceil(lattice.width / 5)), random.below(lattice.height));
  const trail = new Trail(lattice, start);
  // Many moves must be short to fit, and few must be long to cross the map.
  const stretch = Math.min(1.5, ((0.4 + 1.2 * random.fraction()) * Math.sqrt(lattice.width * lattice.height)) / wanted);
  const { propose } = createComposer(idea, trail, random, stretch);
  const laid: Phrase[] = [];
  const boxesLaid = (): number =>
    laid.reduce((sum, { boxes }) => sum + boxes, idea === 'function' ? DEFINITION_MOVES : 0);
  const showsIdea = (): boolean => laid.filter((phrase) => phrase.showsIdea).length >= (idea === 'function' ? 2 : 1);

  let best = { boxes: 0, legs: trail.legs.slice() };
  for (let tries = 0, misses = 0; tries < TRIES_FOR_A_BOX * wanted && best.boxes < wanted; tries++) {
    const phrase = propose();
    if (phrase && boxesLaid() + phrase.boxes <= wanted && trail.extend(phrase.legs)) {
      laid.push(phrase);
      misses = 0;
      if (boxesLaid() > best.boxes && showsIdea() && roomForStars(trail) >= stars)
        best = { boxes: boxesLaid(), legs: trail.legs.slice() };
    } else if (++misses >= TRIES_FOR_A_PHRASE) {
      laid.splice(-1 - random.below(MOST_PHRASES_TAKEN_BACK));
      trail.relay(laid.flatMap(({ legs }) => legs));
      misses = 0;
    }
  }
  trail.relay(best.legs);
  return best.boxes > 0 ? { trail, boxes: best.boxes } : null;
}
