import type { Size } from '../../common/grid';
import { MAX_SEED } from '../../common/random';
import { t, tList } from '../../common/translation';

/** In the order in which they are learnt. */
export const IDEAS = ['sequence', 'conditional', 'loop', 'function'] as const;
export type Idea = (typeof IDEAS)[number];

export interface MapRequest {
  readonly seed: number;
  /** A side that is left out has its default length, or more if the stars or the par need the room. */
  readonly width?: number;
  readonly height?: number;
  readonly stars?: number;
  /** If it is left out, the seed chooses. */
  readonly teach?: Idea;
}

export interface MapRequestWithPar extends MapRequest {
  /** The exact par, in boxes. */
  readonly par?: number;
}

export const SHORTEST_SIDE = 5;
export const LONGEST_SIDE = 200;
export const DEFAULT_SIZE: Size = { width: 17, height: 11 };
export const DEFAULT_STARS = 3;

/** A seed that is chosen by chance stays below this, so that it is easy to write down. */
export const SHORT_SEEDS = 1_000_000;

/** Two calls and a move between them need this much room one way. */
const FUNCTION_SIDE = 7;

export const HIGHEST_PAR = 60;

/**
 * The pars that a new map can have for each idea, and about how many tiles it needs for each box.
 * A longer route repeats itself, and so calls for a later idea.
 */
export const PAR_REACH: Readonly<Record<Idea, { least: number; most: number; tilesForABox: number }>> = {
  sequence: { least: 1, most: 14, tilesForABox: 25 },
  conditional: { least: 2, most: HIGHEST_PAR, tilesForABox: 20 },
  loop: { least: 3, most: 30, tilesForABox: 40 },
  function: { least: 6, most: 20, tilesForABox: 60 },
};

export const reaches = (idea: Idea, par: number): boolean => isWithin(par, PAR_REACH[idea].least, PAR_REACH[idea].most);

/** Stars lie along one route, and every map has room for a route this long. */
export const mostStarsOn = ({ width, height }: Size): number => width + height;

export const ideasThatFit = ({ width, height }: Size): Idea[] =>
  IDEAS.filter((idea) => idea !== 'function' || Math.max(width, height) >= FUNCTION_SIDE);

export function sizeFor({ width, height, stars = DEFAULT_STARS, par = 0, teach }: MapRequestWithPar): Size {
  const side = (least: number, wanted: number): number => Math.min(LONGEST_SIDE, Math.max(least, Math.ceil(wanted)));
  const tiles = par * PAR_REACH[teach ?? 'conditional'].tilesForABox;
  const across = (other: number): number => Math.max(stars - other, tiles / other);
  width ??= side(
    DEFAULT_SIZE.width,
    height === undefined ? Math.max(stars * 0.6, Math.sqrt(tiles * 1.5)) : across(height),
  );
  return { width, height: height ?? side(DEFAULT_SIZE.height, across(width)) };
}

const isWithin = (value: number, least: number, most: number): boolean =>
  Number.isInteger(value) && value >= least && value <= most;

/** Why no map can be made for a request, or null if one can. */
export function whyRefused(request: MapRequestWithPar): string | null {
  const { seed, stars = DEFAULT_STARS, teach, par } = request;
  if (!isWithin(seed, 0, MAX_SEED))
    return t('The seed must be a whole number from 0 to {most, number}.', { most: MAX_SEED });
  if (!isWithin(stars, 0, Infinity)) return t('The number of stars must be a whole number, 0 or more.');
  if (teach !== undefined && !IDEAS.includes(teach))
    return t('A map can teach {ideas}.', { ideas: tList(IDEAS, 'or') });
  const { least, most } = teach ? PAR_REACH[teach] : { least: 1, most: HIGHEST_PAR };
  if (par !== undefined && !isWithin(par, least, most)) {
    return teach
      ? t('A new map that teaches "{teach}" has a par from {least} to {most}, not {par}.', { teach, least, most, par })
      : t('A new map has a par from {least} to {most}, not {par}.', { least, most, par });
  }
  const size = sizeFor(request);
  for (const side of ['width', 'height'] as const) {
    if (isWithin(size[side], SHORTEST_SIDE, LONGEST_SIDE)) continue;
    const values = { least: SHORTEST_SIDE, most: LONGEST_SIDE, asked: size[side] };
    return side === 'width'
      ? t("A new map's width must be from {least} to {most} tiles, not {asked}.", values)
      : t("A new map's height must be from {least} to {most} tiles, not {asked}.", values);
  }
  const { width, height } = size;
  if (teach && !ideasThatFit(size).includes(teach)) {
    const least = FUNCTION_SIDE;
    return t(
      'A map of {width} × {height} is too small to need the function. Make it at least {least} tiles wide or high.',
      { width, height, least },
    );
  }
  if (stars <= mostStarsOn(size)) return null;
  const canGrow = Math.min(width, height) < LONGEST_SIDE;
  const advice = canGrow ? t('Ask for fewer stars, or a bigger map.') : t('Ask for fewer stars.');
  return t(
    'A map of {width} × {height} has room for {room, plural, one {# star} other {# stars}}, not {stars, number}. {advice}',
    { width, height, room: mostStarsOn(size), stars, advice },
  );
}
