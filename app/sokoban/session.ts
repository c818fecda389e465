import { type Cell, OUTSIDE } from '../../engine/common/grid';
import { counted, messageOf } from '../../engine/common/words';
import {
  type Answer,
  describeAnswer,
  type Game,
  type Hint,
  hintOnPlan,
  isWon,
  type Level,
  movesTowards,
  NO_ANSWER,
  replay,
  stepAll,
} from '../../engine/sokoban';
import { JobCancelled, type JobRunner, nullIfCancelled } from '../common/jobs';
import { anySignal, Newest } from '../common/timing';
import { findHint, type Solve } from './hint';
import { SOLVE_SOKOBAN } from './jobs';
import { type Note, readPasted, type Recording } from './recording';

/** What a level keeps while the panel is hidden or the window reloads. */
export interface Kept {
  readonly game: Game;
  /** The last hint's way to win, as moves from the level's start. */
  readonly plan: string;
  /** The level's best before this game was won. */
  readonly toBeat: string | null;
  readonly recording: Recording | null;
}

interface Search {
  readonly purpose: 'hint' | 'solution';
  readonly soFar: Answer | null;
  /** Ends the search, which then gives its best so far. */
  readonly stop: () => void;
}

interface State extends Kept {
  /** The game before its last change. */
  readonly before: Game;
  readonly note: Note | null;
  /** It stays until the next push. */
  readonly hint: Hint | null;
  readonly search: Search | null;
}

export interface SessionHost {
  readonly jobs: JobRunner;
  readonly seconds: () => number;
  readonly best: () => string | null;
  readonly onWin: (moves: string) => void;
  readonly onChange: (kept: Kept, isNewRecording: boolean) => void;
  readonly copy: (text: string) => Promise<void>;
  readonly paste: () => Promise<string>;
}

/** One level in play, and all that can be done with it. */
export class Session {
  state: State;
  private readonly requests = new Newest<'search' | 'paste'>();

  constructor(
    private readonly level: Level,
    kept: Kept,
    private readonly host: SessionHost,
  ) {
    this.state = { ...kept, before: kept.game, note: null, hint: null, search: null };
  }

  change(how: (level: Level, game: Game) => Game): void {
    const { level, host } = this;
    const { game: before, plan } = this.state;
    const game = how(level, before);
    if (game === before) return;
    this.abandon('hint');
    const hint = this.state.hint && game.boxes === before.boxes ? hintOnPlan(level, game, plan) : null;
    this.update({ game, before, hint, toBeat: host.best(), note: null });
    if (isWon(level, game)) host.onWin(game.moves);
  }

  tap(cell: Cell): void {
    const { game } = this.state;
    if (cell === OUTSIDE || cell === game.player) return;
    const moves = movesTowards(this.level, game, cell);
    if (moves !== null) this.change((level) => stepAll(level, game, moves));
    else if (game.boxes.includes(cell)) this.say('plain', 'To push a box, stand next to it first.');
    else this.say('plain', "You can't walk there from here.");
  }

  watch(recording: Recording | null): void {
    this.abandon();
    this.update({ recording, note: null });
  }

  /** Plays on from so many moves into a recording. The rest is left to redo, unless that would hand over an answer. */
  takeOver({ source, moves }: Recording, count: number): void {
    this.watch(null);
    const undone = source === 'own' || source === 'pasted' ? moves.slice(count) : '';
    this.change((level) => ({ ...replay(level, moves.slice(0, count)).game, undone }));
  }

  readonly askHint = this.reporting(async () => {
    const { hint, plan } = await findHint(this.level, this.state.game, this.state.plan, this.solverFor('hint'));
    if (hint.kind === 'push') this.update({ hint, plan, note: null });
    else this.say('warning', hint.message);
  });

  readonly followHint = (): void => {
    const { hint } = this.state;
    if (hint?.kind === 'push') this.change((level, game) => stepAll(level, game, hint.moves));
  };

  readonly solve = this.reporting(async () => {
    this.watch(null);
    const answer = await this.solverFor('solution')(this.level.start, {});
    const note: Note = { tone: answer.optimal ? 'good' : 'plain', message: describeAnswer(answer) };
    const advice = answer.stoppedBy === 'time' ? " You can raise the solver's time limit in Settings." : '';
    if (answer.solution) this.watch({ source: 'solver', moves: answer.solution, note });
    else this.say('warning', note.message + advice);
  });

  readonly copy = this.reporting(async (moves: string) => {
    if (moves === '') return this.say('plain', 'There are no moves to copy yet.');
    await this.host.copy(moves);
    this.say('good', `Copied ${counted(moves.length, 'move')} as letters: l, u, r and d walk, and capitals push.`);
  });

  readonly paste = this.reporting(async () => {
    const overtaken = this.requests.start('paste');
    const recording = readPasted(this.level, await this.host.paste());
    if (overtaken.aborted) return;
    if (recording.moves === '') this.update({ note: recording.note });
    else this.watch(recording);
  });

  /** Ends the search and forgets it. */
  abandon(purpose = this.state.search?.purpose): void {
    if (!purpose || this.state.search?.purpose !== purpose) return;
    this.requests.stop('search');
    this.update({ search: null });
  }

  dispose(): void {
    this.requests.dispose();
  }

  /** One search runs at a time. One that is abandoned throws `JobCancelled`. */
  private solverFor(purpose: Search['purpose']): Solve {
    return async (from, options) => {
      const [abandoned, stopping] = [this.requests.start('search'), new AbortController()];
      const signal = anySignal(abandoned, stopping.signal, options.signal);
      const show = (soFar: Answer | null): void =>
        this.update({ search: { purpose, soFar, stop: () => stopping.abort() } });
      const onProgress = (soFar: Answer): void => {
        show(soFar);
        options.onProgress?.(soFar);
      };
      show(null);
      const input = { level: this.level, from, seconds: this.host.seconds() };
      try {
        const answer = await this.host.jobs.run(SOLVE_SOKOBAN, input, { onProgress, signal }).catch(nullIfCancelled);
        if (abandoned.aborted) throw new JobCancelled();
        return answer ?? this.state.search?.soFar ?? NO_ANSWER;
      } finally {
        if (!abandoned.aborted) this.abandon();
      }
    };
  }

  private reporting<Args extends unknown[]>(work: (...args: Args) => Promise<void>): (...args: Args) => void {
    return (...args) =>
      void work(...args).catch((error) => error instanceof JobCancelled || this.say('bad', messageOf(error)));
  }

  private say(tone: Note['tone'], message: string): void {
    this.update({ note: { tone, message } });
  }

  private update(changes: Partial<State>): void {
    const { game, plan, toBeat, recording } = (this.state = { ...this.state, ...changes });
    this.host.onChange({ game, plan, toBeat, recording }, 'recording' in changes);
  }
}
