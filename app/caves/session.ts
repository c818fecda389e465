import { announce, type Game, type GameEvent, verdictOf } from '../../engine/caves';
import type { Direction } from '../../engine/common/grid';
import { Motion, TRACE_TICKS } from './motion';

export type Phase = 'ready' | 'running' | 'paused' | 'over';

/** Where a game came from. */
export interface Origin {
  readonly title: string;
  readonly tip: string | null;
  /** The level whose table a win enters. */
  readonly level: string | null;
}

/** What a game's win is entered under. It is settled when the game starts or is loaded. */
export interface Entry {
  readonly profile?: string;
  readonly run?: string;
}

export interface News {
  readonly text: string;
  /** False for what the picture already makes plain. */
  readonly isShown: boolean;
  readonly tick: number;
}

/** After a longer frame the game slows down, so that it never runs on unseen. */
const LONGEST_FRAME_MS = 100;
const MOST_TICKS_A_FRAME = 20;
const SHOWN_EVENTS: readonly GameEvent['kind'][] = ['blocked', 'exit-opened', 'amoeba-turned'];
const HURRY_SECONDS = 10;

/** A game in real time: it turns milliseconds and keys into ticks. */
export class Session {
  readonly motion: Motion;
  phase: Phase;
  /** The ticks played, and the fraction since. It runs on a little after the end, while the picture settles. */
  now: number;
  news: News | null = null;
  verdict: string;
  /** Hears of whatever the page shows in words. */
  onChange?: () => void;
  onEnd?: () => void;
  private pressed: Direction | null = null;
  /** Oldest first. The newest steers. */
  private held: Direction[] = [];
  private aim: Direction | null = null;

  constructor(
    readonly game: Game,
    readonly origin: Origin,
    readonly entry: Entry = {},
  ) {
    this.motion = new Motion(game.cave);
    this.now = game.ticks;
    this.phase = game.state !== 'playing' ? 'over' : game.ticks > 0 ? 'paused' : 'ready';
    this.verdict = verdictOf(game);
  }

  /** Where the player looks: it answers a key at once, though the step waits for its tick. */
  get gaze(): Direction | null {
    return this.held.at(-1) ?? this.aim;
  }

  get isMoving(): boolean {
    return this.phase === 'running' || (this.phase === 'over' && this.now < this.game.ticks + TRACE_TICKS);
  }

  get isHurried(): boolean {
    return this.game.secondsLeft <= HURRY_SECONDS;
  }

  press(direction: Direction): void {
    if (this.phase === 'over') return;
    this.release(direction);
    this.held.push(direction);
    this.pressed = this.aim = direction;
    this.resume();
  }

  release(direction: Direction): void {
    this.held = this.held.filter((other) => other !== direction);
  }

  resume(): void {
    if (this.phase !== 'ready' && this.phase !== 'paused') return;
    this.phase = 'running';
    this.onChange?.();
  }

  pause(): void {
    // Keys that come up while the focus is elsewhere are never heard of.
    this.held = [];
    if (this.phase !== 'running') return;
    this.phase = 'paused';
    this.onChange?.();
  }

  /** Pauses, or says why there is nothing to save: such a save could only replace a better one. */
  stopToSave(): boolean {
    this.pause();
    if (this.phase === 'ready') this.tell('There is nothing to save yet.', true);
    if (this.phase === 'over') this.tell('This game is over, so there is nothing to save.', true);
    return this.phase === 'paused';
  }

  tell(text: string, isShown: boolean): void {
    this.news = { text, isShown, tick: this.game.ticks };
    this.onChange?.();
  }

  advance(milliseconds: number): void {
    if (!this.isMoving) return;
    const { tick } = this.game.cave.settings;
    this.now += Math.min(Math.min(milliseconds, LONGEST_FRAME_MS) / tick, MOST_TICKS_A_FRAME);
    while (this.phase === 'running' && this.game.ticks + 1 <= this.now) this.step();
  }

  private step(): void {
    const { game } = this;
    const { player, secondsLeft } = game;
    const report = game.step({ pressed: this.pressed, held: this.held.at(-1) });
    this.pressed = null;
    this.motion.add(report, game.ticks);
    for (const event of report.events) {
      const text = announce(game, event);
      if (text) this.tell(text, SHOWN_EVENTS.includes(event.kind));
    }
    if (game.state !== 'playing') {
      this.phase = 'over';
      this.news &&= { ...this.news, isShown: false };
      this.verdict = verdictOf(game, report.events);
      this.onEnd?.();
    } else if (game.secondsLeft === HURRY_SECONDS && secondsLeft > HURRY_SECONDS) {
      this.tell(`Hurry! ${HURRY_SECONDS} seconds left.`, true);
    }
    if (this.phase === 'over' || game.player !== player || game.secondsLeft !== secondsLeft) this.onChange?.();
  }
}
