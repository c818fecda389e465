import type { Colour } from '../../engine/caves';
import type { Theme } from '../common/geometry';

/** What changes with the theme. Creatures and treasure keep their own colours. */
export interface Palette {
  /** Round the cave. */
  readonly beyond: string;
  readonly air: string;
  readonly dirt: string;
  readonly dirtEdge: string;
  readonly speck: string;
  readonly brick: string;
  readonly mortar: string;
  readonly steel: string;
  readonly steelEdge: string;
  readonly rivet: string;
  readonly rock: string;
  readonly rockShade: string;
  /** Round everything that moves or can be picked up. */
  readonly outline: string;
}

export const INK = '#1d1426';
export const WHITE = '#ffffff';
export const GOLD = '#ffd23f';
export const GEM = '#35c9f2';
export const SLIME = '#6fdc4b';
export const MAGIC = '#9b4dff';
export const GO = '#3ee07f';

export const KEY_COLOURS: Readonly<Record<Colour, string>> = {
  red: '#ff5c5c',
  green: '#45d16b',
  yellow: GOLD,
  blue: '#5c9dff',
};

const dark: Palette = {
  beyond: '#14101d',
  air: '#211830',
  dirt: '#7d4f30',
  dirtEdge: '#5a3620',
  speck: '#9a6840',
  brick: '#b0564c',
  mortar: '#54282c',
  steel: '#48536e',
  steelEdge: '#2d3449',
  rivet: '#7886a8',
  rock: '#b9b4bf',
  rockShade: '#87818f',
  outline: INK,
};

export const PALETTES: Readonly<Record<Theme, Palette>> = {
  dark,
  light: {
    ...dark,
    beyond: '#e4e1ee',
    air: '#46345a',
    dirt: '#d49a5b',
    dirtEdge: '#a8703a',
    speck: '#b67c42',
    brick: '#d9695a',
    mortar: '#7d3a38',
    steel: '#8593b5',
    steelEdge: '#5b678a',
    rivet: '#c3cde6',
    rock: '#d5d1da',
    rockShade: '#a09aa9',
  },
  'high-contrast': {
    beyond: '#000000',
    air: '#000000',
    dirt: '#3d2408',
    dirtEdge: '#ffb454',
    speck: '#ffb454',
    brick: '#7a1410',
    mortar: WHITE,
    steel: '#0f1f4d',
    steelEdge: WHITE,
    rivet: WHITE,
    rock: '#d0d0d0',
    rockShade: '#8a8a8a',
    outline: WHITE,
  },
  'high-contrast-light': {
    beyond: WHITE,
    air: WHITE,
    dirt: '#f3d7a8',
    dirtEdge: '#5c3300',
    speck: '#5c3300',
    brick: '#f0968a',
    mortar: '#000000',
    steel: '#33406b',
    steelEdge: '#000000',
    rivet: WHITE,
    rock: '#a8a8a8',
    rockShade: '#666666',
    outline: '#000000',
  },
};
