import type { Colour } from '../../engine/caves';
import { GEM, GOLD, INK, KEY_COLOURS, type Palette, WHITE } from './palette';
import { box, filled, line, outlined, oval, type Shape, star } from './shape';

const ROCK = 'M12 2.5q7-2 12 2.5t6 11-3.5 11-11 3.5T4 25.5 2 14 12 2.5z';

export const boulder = (palette: Palette): Shape[] => [
  filled(ROCK, palette.rockShade),
  filled('M12 2.5q7-2 12 2.5 4 5 2 11t-9 8-13-3q-2.5-2-2-7T12 2.5z', palette.rock),
  line('M8 12q1.5-4 6-5', '#ffffffb0', 2),
  line('M20 11l-2 4 3 3M10 19l3 1', palette.rockShade, 1.3),
  line(ROCK, palette.outline),
];

const GEM_EDGE = 'M9.5 4h13L30 13 16 30 2 13z';

export const diamond = (palette: Palette, isGlinting: boolean): Shape[] => [
  filled(GEM_EDGE, GEM),
  filled('M9.5 4H16l-5 9H2zM16 4h6.5L21 13z', '#9debff'),
  filled('M21 13h9L16 30z', '#1493d1'),
  filled('M16 4l5 9-5 17-5-17z', '#d4f7ff'),
  line('M2 13h28', '#1493d1', 0.8),
  line(GEM_EDGE, palette.outline),
  ...(isGlinting ? [filled(star(23, 8, 4, 7.5, 1.5), WHITE)] : []),
];

/** Each colour has its own sign, so that a key and its door match without colour too. */
const SIGNS: Readonly<Record<Colour, (x: number, y: number) => string>> = {
  red: (x, y) => `M${x} ${y - 5}l5 8.5h-10z`,
  green: (x, y) => box(x - 3.8, y - 3.8, 7.6, 7.6),
  yellow: (x, y) => oval(x, y, 4.2),
  blue: (x, y) => `M${x - 1.6} ${y - 5}h3.2v3.4h3.4v3.2h-3.4v3.4h-3.2v-3.4h-3.4v-3.2h3.4z`,
};

export const key = (palette: Palette, colour: Colour): Shape[] => [
  outlined('M16 13.5h14.5v10h-4v-5h-2v4h-4v-4H16z', KEY_COLOURS[colour], palette.outline),
  outlined(oval(10, 16, 8.5), KEY_COLOURS[colour], palette.outline),
  filled(SIGNS[colour](10, 16), INK),
];

export const door = (palette: Palette, colour: Colour): Shape[] => [
  outlined(box(1, 1, 30, 30, 4), KEY_COLOURS[colour], palette.outline),
  line('M11 14v-4a5 5 0 0 1 10 0v4', INK, 2.4),
  filled(box(7, 13, 18, 15, 3), INK),
  filled(SIGNS[colour](16, 20.7), WHITE),
];

export const explosion = (): Shape[] => [
  outlined(star(16, 16, 9, 15.5, 10), '#ff6b2c', '#b3230d', 1),
  filled(star(16, 16, 7, 10.5, 6), GOLD),
  filled(oval(16, 16, 3.5), WHITE),
];

export const sparkle = (palette: Palette): Shape[] => [
  outlined(
    star(16, 6, 4, 5, 1.5) + star(26, 16, 4, 5, 1.5) + star(16, 26, 4, 5, 1.5) + star(6, 16, 4, 5, 1.5),
    '#fff3a8',
    palette.outline,
    0.4,
  ),
];

/** Points up, to an exit that is out of sight. */
export const pointer = (palette: Palette): Shape[] => [
  outlined(oval(16, 16, 14.5), '#0c7a3a', palette.outline === INK ? WHITE : palette.outline, 2),
  filled('M16 6l8 10h-5v9h-6v-9H8z', WHITE),
];
