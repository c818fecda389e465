import type { Theme } from '../common/geometry';

interface CrateColours {
  readonly frame: string;
  readonly panel: string;
  readonly side: string;
  readonly edge: string;
  readonly mark: string;
}

export type CrateLook = 'loose' | 'stored' | 'stuck';

export interface Palette {
  readonly floor: string;
  readonly otherFloor: string;
  readonly wall: string;
  readonly brick: string;
  readonly wallSide: string;
  readonly wallEdge: string;
  readonly storage: string;
  readonly storageFill: string;
  readonly crates: Readonly<Record<CrateLook, CrateColours>>;
  readonly coat: string;
  /** Round the penguin. */
  readonly outline: string;
  readonly hat: string;
  readonly hint: string;
  readonly onHint: string;
}

const light: Palette = {
  floor: '#fbf0d9',
  otherFloor: '#f4e5c5',
  wall: '#5f86b8',
  brick: '#7aa0cf',
  wallSide: '#3e5f8f',
  wallEdge: '#2c466d',
  storage: '#17854a',
  storageFill: '#c4ebc6',
  crates: {
    loose: { frame: '#f5b45a', panel: '#d58a33', side: '#b06a22', edge: '#6d3b10', mark: '#ffd28f' },
    stored: { frame: '#63cf7e', panel: '#239a52', side: '#1c7d42', edge: '#0f4d28', mark: '#ffffff' },
    stuck: { frame: '#f58b80', panel: '#d2352f', side: '#a62622', edge: '#651210', mark: '#ffffff' },
  },
  coat: '#2b3658',
  outline: '#141a2e',
  hat: '#f04a4f',
  hint: '#7b2fe0',
  onHint: '#ffffff',
};

const stark = (frame: string, edge: string): CrateColours => ({
  frame,
  panel: '#000000',
  side: frame,
  edge,
  mark: '#ffffff',
});

export const PALETTES: Readonly<Record<Theme, Palette>> = {
  light,
  dark: {
    ...light,
    floor: '#dccca9',
    otherFloor: '#d3c19b',
    wall: '#40608f',
    brick: '#5377a9',
    wallSide: '#2b4368',
    wallEdge: '#17263f',
    storage: '#106b3a',
    storageFill: '#a9d6a6',
  },
  'high-contrast': {
    ...light,
    floor: '#000000',
    otherFloor: '#161616',
    wall: '#9fc3f5',
    brick: '#d6e7ff',
    wallSide: '#6c96d1',
    wallEdge: '#ffffff',
    storage: '#3ff23f',
    storageFill: '#000000',
    crates: {
      loose: stark('#ffc233', '#000000'),
      stored: stark('#3ff23f', '#000000'),
      stuck: stark('#ff6b6b', '#000000'),
    },
    outline: '#ffffff',
    hint: '#ff8cff',
    onHint: '#000000',
  },
  'high-contrast-light': {
    ...light,
    floor: '#ffffff',
    otherFloor: '#f1f1f1',
    wall: '#14294d',
    brick: '#2b4877',
    wallSide: '#000000',
    wallEdge: '#000000',
    storage: '#005a24',
    storageFill: '#ffffff',
    crates: {
      loose: stark('#ffc233', '#000000'),
      stored: { ...stark('#6fe88a', '#000000'), panel: '#005a24' },
      stuck: { ...stark('#ff9c94', '#000000'), panel: '#a80000' },
    },
    outline: '#000000',
    hint: '#5b00c2',
  },
};
