import { DIRECTIONS, STEPS } from '../../engine/common/grid';
import type { Recording, Team } from '../../engine/droids';
import { between, centreOf, clamp, ease, type Point } from '../common/geometry';

export interface Pose {
  readonly at: Point;
  /** Degrees clockwise from up. */
  readonly angle: number;
  readonly team: Team;
  /** From 0 to 1 and back, as the droid is hacked. */
  readonly shock: number;
}

export interface Zap {
  readonly from: Point;
  readonly to: Point;
  readonly team: Team;
  /** Above 0; at 1 the hack is done. */
  readonly progress: number;
}

/** The part of a turn that one action takes. Actions overlap, and start in the order in which the droids acted. */
const ACTION_SHARE = 0.6;
const NUDGE = 0.12;

const swell = (progress: number): number => 1 - Math.abs(2 * progress - 1);

/** The arena at a position of the playback: 2.5 is half-way through turn 3. */
export function sceneAt({ frames, settings }: Recording, position: number): { poses: Pose[]; zaps: Zap[] } {
  const turn = Math.min(Math.ceil(position), frames.length - 1);
  const [before, now] = [frames[Math.max(0, turn - 1)], frames[turn]];
  const floor = { width: settings.size, height: settings.size };
  const fraction = position - turn + 1;
  const progressOf = now.droids.map(() => 1);
  for (const [rank, droid] of fraction < 1 ? now.order.entries() : []) {
    progressOf[droid] = clamp((fraction - (rank / now.order.length) * (1 - ACTION_SHARE)) / ACTION_SHARE, 0, 1);
  }

  const poses = now.droids.map(({ cell, facing, ran }, index) => {
    const [old, progress] = [before.droids[index], progressOf[index]];
    const { x, y } = between(centreOf(floor, old.cell), centreOf(floor, cell), ease(progress));
    const nudge = ran?.action === 'hack' || (ran?.action === 'move' && !ran.worked) ? NUDGE * swell(progress) : 0;
    const quarters = ran?.action === 'turn-right' ? 1 : ran?.action === 'turn-left' ? -1 : 0;
    return {
      at: { x: x + STEPS[facing].x * nudge, y: y + STEPS[facing].y * nudge },
      angle: (DIRECTIONS.indexOf(facing) - quarters * (1 - ease(progress))) * 90,
      team: old.team,
      shock: 0,
    };
  });

  const zaps: Zap[] = [];
  for (const { by, target, team } of now.hacks) {
    const progress = progressOf[by];
    if (progress === 0) continue;
    if (progress >= 0.5) poses[target].team = team;
    poses[target].shock = Math.max(poses[target].shock, swell(progress));
    zaps.push({ from: poses[by].at, to: poses[target].at, team, progress });
  }
  return { poses, zaps };
}
