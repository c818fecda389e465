import { GO, GOLD, INK, MAGIC, type Palette, SLIME, WHITE } from './palette';
import { box, filled, line, outlined, oval, type Shape, SIDE, star } from './shape';

/** Bit n is set if the side `DIRECTIONS[n]` borders on something else. */
export type OpenSides = number;

const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** A tile that runs on into its neighbours past the sprite's edge, and is rounded off where it is open. */
function patch(open: OpenSides, radius: number): string {
  const isOpen = (side: number): boolean => (open & (1 << (side & 3))) !== 0;
  const [top, right, bottom, left] = [0, 1, 2, 3].map((side) => (isOpen(side) ? 0.8 : -4));
  const corners = CORNERS.map(([across, down], corner) => {
    const [x, y] = [across ? SIDE - right : left, down ? SIDE - bottom : top];
    const r = isOpen(corner) && isOpen(corner + 3) ? radius : 0;
    const ends = [`${x} ${y + (down ? -r : r)}`, `${x + (across ? -r : r)} ${y}`];
    if (corner % 2 === 1) ends.reverse();
    return `${ends[0]}Q${x} ${y} ${ends[1]}`;
  });
  return `M${corners.join('L')}z`;
}

const SPECKS = [
  oval(9, 10, 1.8, 1.2) + oval(22, 21, 1.3, 1) + oval(12, 25, 0.8),
  oval(22, 8, 1.3, 1) + oval(8, 19, 1, 0.8) + oval(20, 24, 2, 1.3),
  oval(15, 15, 1.5, 1.1) + oval(25, 12, 0.8) + oval(7, 25, 1.1, 0.9),
  oval(8, 7, 0.9) + oval(24, 17, 1.7, 1.2) + oval(13, 21, 0.9),
];

export const dirt = (palette: Palette, open: OpenSides, pattern: number): Shape[] => [
  outlined(patch(open, 8), palette.dirt, palette.dirtEdge, 1.6),
  filled(SPECKS[pattern % SPECKS.length], palette.speck),
];

export const amoeba = (open: OpenSides, frame: number): Shape[] => [
  outlined(patch(open, 13), SLIME, '#1f7a2a', 1.6),
  outlined(oval(11, 12, 3 + (frame % 2)) + oval(21, 21, 4 - (frame % 2)), '#c9f9a3', '#2f9c35', 1),
  filled(oval(22, 9, 1.3) + oval(10, 23, 1.3), '#2f9c35'),
];

const WHOLE = box(0, 0, SIDE, SIDE);
const JOINTS = 'M0 0h32M0 16h32M0 32h32M8 0v16M24 16v16';

export const wall = (palette: Palette): Shape[] => [
  filled(WHOLE, palette.brick),
  line('M11 3h21M0 3h5M0 19h21M27 19h5', '#ffffff30', 1.6),
  line(JOINTS, palette.mortar, 2),
];

export const magicWall = (frame: number): Shape[] => [
  filled(WHOLE, MAGIC),
  line(JOINTS, '#4d1d96', 2),
  filled(star(20, 9, 4, frame % 2 ? 7 : 5, 1.6), WHITE),
  filled(star(11, 23, 4, frame % 2 ? 5 : 7, 1.6), GOLD),
];

export const titanium = (palette: Palette): Shape[] => [
  outlined(WHOLE, palette.steel, palette.steelEdge, 2),
  line('M2.5 29V2.5H29', '#ffffff24', 1.4),
  filled(oval(7, 7, 1.5) + oval(25, 7, 1.5) + oval(7, 25, 1.5) + oval(25, 25, 1.5), palette.rivet),
];

const ARCH = 'M2 31V15a14 14 0 0 1 28 0v16z';
const DOORWAY = 'M6 31V15a10 10 0 0 1 20 0v16z';

export const shutExit = (palette: Palette): Shape[] => [
  outlined(ARCH, '#e8e2d4', palette.outline),
  filled(DOORWAY, INK),
  line('M11 8v22M16 6v24M21 8v22M7 14h18M7 25h18', '#a9a4b5', 1.6),
  outlined('M13 15h6l2.5 3.5L16 24l-5.5-5.5z', '#35c9f2', INK, 1),
];

export const openExit = (palette: Palette, frame: number): Shape[] => [
  outlined(ARCH, GO, palette.outline),
  filled(DOORWAY, '#fffbd6'),
  filled(`M16 ${frame % 2 ? 9 : 11}l7 8h-4v9h-6v-9h-4z`, '#0c7a3a'),
];
