import type { Point } from '../common/geometry';
import { GOLD, INK, type Palette, WHITE } from './palette';
import { box, filled, line, outlined, oval, type Shape } from './shape';

export const POSES = ['standing', 'left-foot', 'right-foot', 'cheering', 'dazed'] as const;
export type Pose = (typeof POSES)[number];

const FUR = '#8f7bd8';
const PAW = '#ffb9c4';

/** The player: a mole in a miner's helmet. `gaze` is a unit step, or zero to look straight out. */
export function mole({ outline }: Palette, pose: Pose, gaze: Point): Shape[] {
  const [x, y] = [16 + gaze.x * 3, 16 + gaze.y * 1.2];
  const stride = pose === 'left-foot' ? 1.5 : pose === 'right-foot' ? -1.5 : 0;
  const paws = pose === 'cheering' ? 16 : 22;
  const eyes = {
    cheering: [line(`M${x - 6.5} ${y + 0.5}q2-3.5 4 0m5 0q2-3.5 4 0`, INK)],
    dazed: [line(`M${x - 6} ${y - 2}l3 3m0-3l-3 3m9-3l3 3m0-3l-3 3`, INK)],
    open: [
      filled(oval(x - 4.2, y - 0.3, 2.8, 3) + oval(x + 4.2, y - 0.3, 2.8, 3), WHITE),
      filled([-4.2, 4.2].map((side) => oval(x + side + gaze.x, y + gaze.y, 1.6)).join(''), INK),
    ],
  };
  return [
    outlined(
      oval(10.5, 29 - Math.max(0, stride), 4, 2.2) + oval(21.5, 29 + Math.min(0, stride), 4, 2.2),
      PAW,
      outline,
      1,
    ),
    outlined(oval(16, 18.5, 11.5, 10.8), FUR, outline),
    filled(oval(x, y + 6.5, 6, 4.3), '#efe6ff'),
    outlined(oval(4, paws + stride, 3) + oval(28, paws - stride, 3), PAW, outline, 1),
    ...eyes[pose === 'cheering' || pose === 'dazed' ? pose : 'open'],
    filled(oval(x + gaze.x, y + 4, 2.5, 1.8), '#f0527c'),
    line(`M${x - 2.5} ${y + (pose === 'dazed' ? 8.5 : 7.3)}q2.5 ${pose === 'dazed' ? -2 : 2.2} 5 0`, INK, 1.1),
    outlined('M5.5 10.5a10.5 9.5 0 0 1 21 0z', GOLD, outline),
    outlined(box(3, 9.3, 26, 3, 1.5), '#ffab1f', outline, 1.1),
    outlined(oval(16 + gaze.x * 5, 5.8, 3), WHITE, INK, 1.1),
  ];
}

/** Seen from above, heading up. */
export function butterfly({ outline }: Palette, frame: number): Shape[] {
  const span = frame % 2 ? 4.6 : 6.8;
  const pair = (y: number, reach: number, across: number, down: number): string =>
    oval(16 - reach, y, across, down) + oval(16 + reach, y, across, down);
  return [
    outlined(pair(23.5, span * 0.85 + 1, span * 0.8, 5.5), '#c77dff', outline, 1.2),
    outlined(pair(13, span + 1, span, 7.5), '#ff70c0', outline, 1.2),
    filled(pair(12.5, span + 2, span * 0.4, 3), '#d4f7ff'),
    line('M15 7l-2.5-5M17 7l2.5-5', '#ff70c0', 1.2),
    outlined(oval(16, 17, 2.6, 10.5), INK, outline, 0.8),
    filled(pair(9.5, 1.2, 0.9, 0.9), WHITE),
  ];
}

/** Seen from above, heading up. */
export function firefly({ outline }: Palette, frame: number): Shape[] {
  const spread = frame % 2 ? 7 : 9;
  return [
    filled(oval(16, 21.5, 10.5), frame % 2 ? '#ffd23f38' : '#ffd23f60'),
    outlined(oval(16, 22, 6.5, 7.5), GOLD, outline, 1.2),
    line('M11 23h10M12.5 26.5h7', '#ff7a1a', 1.5),
    outlined(oval(16 - spread, 15, 5.5, 3.6) + oval(16 + spread, 15, 5.5, 3.6), '#e6f6ff', outline, 1),
    line('M14 6l-3-4M18 6l3-4', '#ff5a36', 1.3),
    outlined(oval(16, 11.5, 6, 6.5), '#ff5a36', outline, 1.2),
    filled(oval(13.3, 10, 2) + oval(18.7, 10, 2), WHITE),
    filled(oval(13.5, 9.5, 1.1) + oval(18.5, 9.5, 1.1), INK),
  ];
}

export const frog = ({ outline }: Palette): Shape[] => [
  outlined(oval(6.5, 25.5, 5.3, 4.8) + oval(25.5, 25.5, 5.3, 4.8), '#12936b', outline, 1.2),
  outlined(oval(16, 19.5, 12, 10), '#22c58b', outline),
  filled(oval(16, 25, 7, 3.8), '#e3fbc9'),
  outlined(oval(9.5, 9, 4.8) + oval(22.5, 9, 4.8), '#fff6c2', outline, 1.2),
  filled(oval(10.3, 9.6, 2) + oval(21.7, 9.6, 2), INK),
  line('M6 4.5l7.5 3M26 4.5l-7.5 3M8.5 17.5q7.5 5 15 0', INK, 1.5),
];
