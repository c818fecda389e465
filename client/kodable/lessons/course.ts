import { Disposable, type Uri } from 'vscode';
import { LESSONS } from '../../../engine/kodable/lessons';
import { isWin } from '../../../engine/kodable/run/run';
import type { Par } from '../../../engine/kodable/verdict';
import { kodableCommands } from '../../../protocol/kodable/commands';
import { followFile } from '../../common/files';
import type { Server } from '../../common/server';
import { type LessonFiles, mapIn, programIn, readLesson } from './files';

export interface Progress extends LessonFiles {
  /** Only looked for once the ball gets home, and null until it is known. */
  readonly par: Par | null;
}

export interface CourseListener {
  readonly onChange: () => void;
  /** A change to its files has just made this lesson won. */
  readonly onWin: (lesson: string) => void;
}

const PAUSE_IN_TYPING_MS = 300;

/** One folder of lessons, kept up to date with its files, saved or not. */
export class Course {
  /** Settles when every lesson has been read once. */
  readonly loaded: Promise<unknown>;
  private readonly progress = new Map<string, Progress>();
  private readonly timers = new Map<string, ReturnType<typeof setTimeout>>();
  private readonly readings = new Map<string, AbortController>();
  private readonly following: Disposable;

  constructor(
    readonly folder: Uri,
    private readonly server: Server,
    private readonly listener: CourseListener,
  ) {
    this.following = Disposable.from(
      ...LESSONS.flatMap((lesson) =>
        [programIn, mapIn].map((fileIn) => followFile(fileIn(folder, lesson), () => this.readSoon(lesson))),
      ),
    );
    this.loaded = this.readAll();
  }

  of(lesson: string): Progress | undefined {
    return this.progress.get(lesson);
  }

  isWon(lesson: string): boolean {
    return this.of(lesson)?.standing.outcome === 'won';
  }

  readAll(): Promise<unknown> {
    return Promise.all(LESSONS.map((lesson) => this.read(lesson)));
  }

  dispose(): void {
    this.following.dispose();
    for (const timer of this.timers.values()) clearTimeout(timer);
    for (const reading of this.readings.values()) reading.abort();
  }

  private readSoon(lesson: string): void {
    clearTimeout(this.timers.get(lesson));
    this.timers.set(
      lesson,
      setTimeout(() => void this.read(lesson), PAUSE_IN_TYPING_MS),
    );
  }

  private async read(lesson: string): Promise<void> {
    const reading = new AbortController();
    this.readings.get(lesson)?.abort();
    this.readings.set(lesson, reading);
    const files = await readLesson(this.folder, lesson);
    if (reading.signal.aborted) return;

    const before = this.of(lesson);
    const par = before?.mapText === files.mapText ? before.par : null;
    this.progress.set(lesson, { ...files, par });
    this.listener.onChange();
    const { outcome } = files.standing;
    if (outcome === 'won' && before && before.standing.outcome !== 'won') this.listener.onWin(lesson);
    if (!par && outcome !== 'broken-map' && outcome !== 'broken-program' && isWin(outcome)) {
      void this.findPar(lesson, files, reading.signal);
    }
  }

  /** If the server cannot answer, the lesson simply shows no par. */
  private async findPar(lesson: string, files: LessonFiles, signal: AbortSignal): Promise<void> {
    const mapText = files.mapText ?? '';
    const solution = await this.server.execute(kodableCommands.par, { mapText }, signal).catch(() => null);
    if (solution?.kind !== 'solved' || signal.aborted) return;
    this.progress.set(lesson, { ...files, par: solution });
    this.listener.onChange();
  }
}
