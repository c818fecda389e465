import { useLayoutEffect, useState } from 'preact/hooks';
import { clamp } from '../../art/common/geometry';
import { prefersReducedMotion } from './appearance';
import { useLatest } from './host';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 16];

/** A stalled frame must not skip what the user came to watch. */
const LONGEST_FRAME_MS = 250;

/** Plays a recorded run. A position counts steps: 2.5 is half-way through the third. */
export class Playback {
  length = 0;
  speed = 1;
  private exactPosition = 0;
  /** Where the present motion ends; null at rest. */
  private goal: number | null = null;
  private isStepping = false;
  private millisecondsOf: (step: number) => number = () => 1000;
  private frame = 0;
  private readonly listeners = new Set<() => void>();

  /** With reduced motion, steps jump. */
  get position(): number {
    return prefersReducedMotion() ? Math.floor(this.exactPosition) : this.exactPosition;
  }

  /** How many steps have begun. */
  get step(): number {
    return Math.ceil(this.position);
  }

  get isPlaying(): boolean {
    return this.goal !== null && !this.isStepping;
  }

  get isMoving(): boolean {
    return this.goal !== null;
  }

  get isAtEnd(): boolean {
    return this.exactPosition >= this.length;
  }

  /** Takes a new run, at rest. */
  load(length: number, millisecondsOf: (step: number) => number, position = 0): void {
    this.length = length;
    this.millisecondsOf = millisecondsOf;
    this.seek(position);
  }

  play(): void {
    if (this.isAtEnd) this.exactPosition = 0;
    this.moveTo(this.length, false);
  }

  pause(): void {
    this.seek(this.exactPosition);
  }

  toggle(): void {
    if (this.isPlaying) this.pause();
    else this.play();
  }

  /** A second press finishes the step under way at once, so that no press is lost. */
  stepForward(): void {
    if (this.isStepping && this.goal !== null) this.exactPosition = this.goal;
    this.glideTo(Math.floor(this.exactPosition) + 1);
  }

  stepBack(): void {
    this.seek(Math.ceil(this.exactPosition) - 1);
  }

  /** Animates a short way forward, and jumps anywhere else. */
  glideTo(position: number): void {
    const ahead = position - this.exactPosition;
    if (ahead <= 0 || ahead > 2 || prefersReducedMotion()) this.seek(position);
    else this.moveTo(Math.min(position, this.length), true);
  }

  replayTo(position: number): void {
    this.seek(0);
    this.moveTo(Math.min(position, this.length), false);
  }

  seek(position: number): void {
    cancelAnimationFrame(this.frame);
    this.goal = null;
    this.exactPosition = clamp(position, 0, this.length);
    this.notify();
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.notify();
  }

  changeSpeed(by: 1 | -1): void {
    this.setSpeed(SPEEDS[clamp(SPEEDS.indexOf(this.speed) + by, 0, SPEEDS.length - 1)]);
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  private moveTo(goal: number, isStepping: boolean): void {
    if (goal <= this.exactPosition) return this.seek(goal);
    cancelAnimationFrame(this.frame);
    this.goal = goal;
    this.isStepping = isStepping;
    let before: number | undefined;
    const tick = (now: number): void => {
      this.advance(Math.min(now - (before ?? now), LONGEST_FRAME_MS) * this.speed, goal);
      before = now;
      if (this.exactPosition >= goal) return this.seek(goal);
      this.frame = requestAnimationFrame(tick);
      this.notify();
    };
    this.frame = requestAnimationFrame(tick);
    this.notify();
  }

  private advance(milliseconds: number, goal: number): void {
    while (milliseconds > 0 && this.exactPosition < goal) {
      const step = Math.floor(this.exactPosition);
      const length = this.millisecondsOf(step);
      const needed = (step + 1 - this.exactPosition) * length;
      this.exactPosition = milliseconds >= needed ? step + 1 : this.exactPosition + milliseconds / length;
      milliseconds -= needed;
    }
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }
}

/** A playback that stops when its component goes. */
export function useNewPlayback(): Playback {
  const [playback] = useState(() => new Playback());
  useLayoutEffect(() => () => playback.pause(), []);
  return playback;
}

/** Renders again whenever the chosen value changes, so that only the moving parts draw on every frame. */
export function usePlayback<T extends number | boolean | string>(playback: Playback, choose: () => T): T {
  const [, setChosen] = useState(choose);
  const latest = useLatest(choose);
  const update = (): void => setChosen(latest.current());
  useLayoutEffect(() => playback.subscribe(update), [playback]);
  useLayoutEffect(update);
  return choose();
}
