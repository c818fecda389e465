import { deriveSeed, Random } from '../../common/random';
import { createMap, type GameMap } from '../map/map';
import type { Program } from '../program/program';
import { growDecoys } from './decoys';
import { createLattice } from './lattice';
import { paint } from './paint';
import { proveTeaches } from './proof';
import { DEFAULT_STARS, type Idea, ideasThatFit, type MapRequest, sizeFor, whyRefused } from './request';
import { chooseRoute } from './route';

export interface GeneratedMap {
  readonly map: GameMap;
  /** A minimal program. */
  readonly program: Program;
  /** The map's par. */
  readonly boxes: number;
}

const MOST_DRAFTS = 200;

const MOODS = ['Breezy', 'Sunny', 'Misty', 'Mossy', 'Sleepy', 'Secret', 'Windy', 'Golden', 'Frosty', 'Clover'];

const PLACES: Readonly<Record<Idea, readonly string[]>> = {
  sequence: ['lane', 'trail', 'meadow', 'walk'],
  conditional: ['crossroads', 'signposts', 'corners', 'junction'],
  loop: ['stairs', 'steps', 'zigzag', 'terraces'],
  function: ['echoes', 'patterns', 'ripples', 'chorus'],
};

/**
 * Lays a route that calls for the idea, adds wrong turns and stars, and has the solver prove what the map teaches.
 * The same request always gives the same map.
 */
export function generateMap(request: MapRequest): GeneratedMap | { readonly failure: string } {
  const failure = whyRefused(request);
  if (failure) return { failure };
  const { seed, stars = DEFAULT_STARS } = request;
  const size = sizeFor(request);
  const idea = request.teach ?? new Random(seed).pick(ideasThatFit(size));
  const random = new Random(deriveSeed(seed, 0));
  const title = `${random.pick(MOODS)} ${random.pick(PLACES[idea])}`;

  for (let draft = 0; draft < MOST_DRAFTS; draft++) {
    const trail = chooseRoute(createLattice(size, random), idea, stars, random);
    const grid = trail && paint(trail, growDecoys(trail, random), stars, random);
    const proof = grid && proveTeaches(createMap(grid), idea);
    if (!proof) continue;
    const { program, boxes } = proof.answer;
    return { map: createMap(grid, { title, boxLimit: proof.boxLimit }), program, boxes };
  }
  return { failure: 'No map like that was found. Try another seed, fewer stars or a bigger map.' };
}
