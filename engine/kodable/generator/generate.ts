import type { Size } from '../../common/grid';
import { deriveSeed, Random } from '../../common/random';
import { t } from '../../common/translation';
import { createMap, type GameMap } from '../map/map';
import type { Program } from '../program/program';
import { growDecoys } from './decoys';
import { createLattice } from './lattice';
import { paint } from './paint';
import { proveTeaches } from './proof';
import {
  DEFAULT_STARS,
  type Idea,
  ideasThatFit,
  PAR_REACH,
  reaches,
  type MapRequestWithPar,
  sizeFor,
  whyRefused,
} from './request';
import { chooseRoute } from './route';
import { chooseSizedRoute } from './sized-route';
import type { Trail } from './trail';

export interface GeneratedMap {
  readonly map: GameMap;
  /** A minimal program. */
  readonly program: Program;
  /** The map's par. */
  readonly boxes: number;
}

interface Failure {
  readonly failure: string;
}

const MOST_DRAFTS = 200;
const MOST_DRAFTS_FOR_PAR = 60;
/** After this many routes in a row that fall short of the par, the map is taken to be too small. */
const MOST_TOO_SHORT = 30;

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
export function generateMap(request: MapRequestWithPar): GeneratedMap | Failure {
  const failure = whyRefused(request);
  if (failure) return { failure };
  const { seed, stars = DEFAULT_STARS, par } = request;
  if (par !== undefined) return generateWithPar(request, par);
  const size = sizeFor(request);
  const idea = request.teach ?? new Random(seed).pick(ideasThatFit(size));
  const random = new Random(deriveSeed(seed, 0));
  const title = titleFor(idea, random);

  for (let draft = 0; draft < MOST_DRAFTS; draft++) {
    const trail = chooseRoute(createLattice(size, random), idea, stars, random);
    const made = trail && mapAround(trail, { idea, stars, title }, random);
    if (made) return made;
  }
  return { failure: t('No map like that was found. Try another seed, fewer stars or a bigger map.') };
}

/** With no idea asked for, each gets its turn. Where the solver finds a short cut, the next route is laid longer. */
function generateWithPar(request: MapRequestWithPar, par: number): GeneratedMap | Failure {
  const { seed, stars = DEFAULT_STARS, teach } = request;
  const size = sizeFor(request);
  const random = new Random(deriveSeed(seed, 0));
  let nearest = 0;
  for (const idea of teach ? [teach] : ideasFor(size, par, random)) {
    const title = titleFor(idea, random);
    let [extra, longest, tooShort] = [0, 0, 0];
    for (let draft = 0; draft < MOST_DRAFTS_FOR_PAR && tooShort < MOST_TOO_SHORT; draft++) {
      const route = chooseSizedRoute(createLattice(size, random), idea, par + random.below(extra + 1), stars, random);
      tooShort = route && route.boxes >= par ? 0 : tooShort + 1;
      // A route that is too short is proved only to tell what is within reach.
      if (!route || (route.boxes < par && route.boxes <= longest)) continue;
      const made = mapAround(route.trail, { idea, stars, title }, random);
      if (!made) continue;
      if (made.boxes === par) return made;
      longest = Math.max(longest, route.boxes);
      extra = route.boxes - made.boxes;
      if (made.boxes < par) nearest = Math.max(nearest, made.boxes);
    }
  }
  const values = { ...size, par, stars, nearest };
  return {
    failure:
      nearest > 0
        ? t(
            'No map of {width} × {height} with par {par} was found. The nearest had par {nearest}. Ask for a bigger map, or a lower par.',
            values,
          )
        : t(
            'No route with par {par} was found that has room for {stars, plural, one {# star} other {# stars}} on a map of {width} × {height}. Ask for fewer stars, a bigger map or a higher par.',
            values,
          ),
  };
}

/** In an order that the seed chooses, but those that have room come first. */
function ideasFor(size: Size, par: number, random: Random): Idea[] {
  const isCramped = (idea: Idea): number => Number(par * PAR_REACH[idea].tilesForABox > size.width * size.height);
  const ideas = random.shuffle<Idea, Idea[]>(ideasThatFit(size).filter((idea) => reaches(idea, par)));
  return ideas.sort((a, b) => isCramped(a) - isCramped(b));
}

const titleFor = (idea: Idea, random: Random): string => `${random.pick(MOODS)} ${random.pick(PLACES[idea])}`;

/** Null if the stars don't fit, or the solver can't prove that the map teaches the idea. */
function mapAround(
  trail: Trail,
  { idea, stars, title }: { idea: Idea; stars: number; title: string },
  random: Random,
): GeneratedMap | null {
  const grid = paint(trail, growDecoys(trail, random), stars, random);
  const proof = grid && proveTeaches(createMap(grid), idea);
  if (!proof) return null;
  const { program, boxes } = proof.answer;
  return { map: createMap(grid, { title, boxLimit: proof.boxLimit }), program, boxes };
}
