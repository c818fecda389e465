import type { Colour } from '../../engine/kodable';
import type { Theme } from '../common/geometry';

export interface Palette {
  readonly grass: string;
  readonly mownGrass: string;
  readonly tuft: string;
  /** Null where decoration would only distract. */
  readonly flower: string | null;
  readonly edge: string;
  readonly path: string;
  readonly pathDot: string;
  readonly ink: string;
  readonly colours: Readonly<Record<Colour, string>>;
  /** For the letter on a coloured tile. */
  readonly letter: string;
  readonly star: string;
  readonly starEdge: string;
  readonly flag: string;
  readonly ball: string;
  readonly ballEdge: string;
  /** One for each pass over the same ground. */
  readonly trails: readonly string[];
  readonly glow: string;
  readonly alarm: string;
}

const light: Palette = {
  grass: '#79c75a',
  mownGrass: '#71bf53',
  tuft: '#4f9f3f',
  flower: '#ffffff',
  edge: '#4a963c',
  path: '#fcf1d3',
  pathDot: '#e3cf9f',
  ink: '#14213d',
  colours: { p: '#ff8fc2', o: '#ff9d42', y: '#ffe14d' },
  letter: '#3a1d10',
  star: '#ffcf24',
  starEdge: '#b06f00',
  flag: '#ef3e4a',
  ball: '#3d8bfd',
  ballEdge: '#1c4fb0',
  trails: ['#2b6fe0', '#9640d8', '#008577', '#c2410c', '#52525b'],
  glow: '#5fe0ff',
  alarm: '#dc1f2e',
};

const highContrast: Palette = {
  ...light,
  grass: '#000000',
  mownGrass: '#000000',
  tuft: '#2f8f46',
  flower: null,
  edge: '#3ff23f',
  path: '#ffffff',
  pathDot: '#8a8a8a',
  ink: '#000000',
  letter: '#000000',
  starEdge: '#000000',
  ballEdge: '#000000',
  trails: ['#0033cc', '#7a00b8', '#00594f', '#8f2600', '#000000'],
  alarm: '#e60000',
};

export const PALETTES: Readonly<Record<Theme | 'print', Palette>> = {
  light,
  dark: {
    ...light,
    grass: '#2f7046',
    mownGrass: '#2b6941',
    tuft: '#489459',
    flower: '#cfe8c8',
    edge: '#1c4a2e',
    path: '#e6d7b0',
    pathDot: '#c7b487',
  },
  'high-contrast': highContrast,
  'high-contrast-light': { ...highContrast, grass: '#1d6b2c', mownGrass: '#1d6b2c', tuft: '#8fd69b', edge: '#000000' },
  print: {
    ...highContrast,
    grass: '#d9d9d9',
    mownGrass: '#d9d9d9',
    tuft: '#9a9a9a',
    edge: '#000000',
    colours: { p: '#bdbdbd', o: '#d6d6d6', y: '#f0f0f0' },
    star: '#ffffff',
    flag: '#333333',
    ball: '#b3b3b3',
  },
};
