import { CHILD_X, CHILD_Y, type MoveKind } from '../../engine/blocky';
import { clamp, ease } from '../common/geometry';

/** Where a quarter of a moving block is. Lengths are in sides of the block, from its centre. */
interface Pose {
  readonly child: number;
  /** Whether it is a quarter of the block as it is after the move. */
  readonly isNew: boolean;
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

export interface Frame {
  /** Of the whole block, about its centre. */
  readonly degrees: number;
  readonly scale: number;
  /** From the bottom up. None if the old block is drawn in one piece. */
  readonly quarters: readonly Pose[];
}

const AT_REST: readonly Pose[] = [0, 1, 2, 3].map((child) => ({
  child,
  isNew: false,
  x: CHILD_X[child] / 2 - 0.25,
  y: CHILD_Y[child] / 2 - 0.25,
  scale: 1,
}));

/** The part of a smash in which the old block shakes. */
const SHAKING = 0.4;

/** A move, `fraction` of the way through. */
export function frameOf(kind: Exclude<MoveKind, 'pass'>, fraction: number): Frame {
  if (kind === 'smash') return smashFrame(fraction);
  const done = ease(fraction);
  if (kind === 'rotate-cw' || kind === 'rotate-ccw') {
    const angle = (done * Math.PI) / 2;
    // Shrinks just enough for the corners to stay inside the block's own square.
    const scale = 1 / (Math.cos(angle) + Math.sin(angle));
    return { degrees: done * (kind === 'rotate-cw' ? 90 : -90), scale, quarters: [] };
  }
  const [along, across] = kind === 'swap-h' ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const dip = Math.sin(done * Math.PI);
  const quarters = AT_REST.toSorted((a, b) => b[along] - a[along]).map((pose) => {
    // One half ducks under the other.
    const scale = 1 - dip * (pose[along] > 0 ? 0.3 : 0.06);
    return { ...pose, scale, [along]: pose[along] * (1 - 2 * done), [across]: pose[across] * scale };
  });
  return { degrees: 0, scale: 1, quarters };
}

function smashFrame(fraction: number): Frame {
  if (fraction < SHAKING) {
    const strain = fraction / SHAKING;
    return { degrees: Math.sin(strain * 6 * Math.PI) * 6 * strain, scale: 1 - 0.25 * strain, quarters: [] };
  }
  const burst = (fraction - SHAKING) / (1 - SHAKING);
  const quarters = AT_REST.map((pose) => {
    const grown = ease(clamp(burst * 1.6 - pose.child * 0.2, 0, 1));
    const scale = 0.3 + 0.7 * grown;
    return {
      ...pose,
      isNew: true,
      scale: scale + 0.2 * Math.sin(grown * Math.PI),
      x: pose.x * scale,
      y: pose.y * scale,
    };
  });
  return { degrees: 0, scale: 1, quarters };
}
