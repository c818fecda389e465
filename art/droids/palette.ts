import type { Team } from '../../engine/droids';
import type { Theme } from '../common/geometry';

export interface Palette {
  readonly wall: string;
  readonly wallLight: string;
  readonly floor: string;
  readonly tile: string;
  readonly tileEdge: string;
  readonly tread: string;
  readonly visor: string;
  readonly spark: string;
  readonly chosen: string;
  readonly teams: Readonly<Record<Team, { readonly body: string; readonly shine: string; readonly edge: string }>>;
}

const light: Palette = {
  wall: '#3b4668',
  wallLight: '#ffd54a',
  floor: '#c9d3e6',
  tile: '#eef2fa',
  tileEdge: 'none',
  tread: '#39425c',
  visor: '#14213d',
  spark: '#f59f00',
  chosen: '#14213d',
  teams: {
    red: { body: '#f0483e', shine: '#ffb0a3', edge: '#8f1712' },
    blue: { body: '#3d8bfd', shine: '#b5dbff', edge: '#16408f' },
  },
};

const dark: Palette = {
  ...light,
  wall: '#4a5680',
  floor: '#141a2b',
  tile: '#232c45',
  tread: '#8792b3',
  spark: '#ffe14d',
  chosen: '#ffffff',
  teams: {
    red: { body: '#ff5f52', shine: '#ffc2b8', edge: '#7a120e' },
    blue: { body: '#54a4ff', shine: '#c7e4ff', edge: '#123778' },
  },
};

function contrasting(base: Palette, paper: string, ink: string): Palette {
  const teams = { red: { ...base.teams.red, edge: ink }, blue: { ...base.teams.blue, edge: ink } };
  return { ...base, wall: ink, wallLight: paper, floor: paper, tile: paper, tileEdge: '#777777', tread: ink, teams };
}

export const PALETTES: Readonly<Record<Theme, Palette>> = {
  light,
  dark,
  'high-contrast': contrasting(dark, '#000000', '#ffffff'),
  'high-contrast-light': contrasting(light, '#ffffff', '#000000'),
};
