import { isWin, LESSONS, type Par } from '../../../engine/kodable';
import type { Host, Subscription } from '../../common/host';
import { settingsOf } from '../../common/settings';
import { Newest } from '../../common/timing';
import type { PreviewActions } from '../panel';
import { type LessonFiles, mapIn, programIn, readLesson } from './files';

export interface Progress extends LessonFiles {
  /** Only looked for once the ball gets home, and null until it is known. */
  readonly par: Par | null;
}

/** What the lessons share with the preview. */
export type Judges = Pick<PreviewActions, 'par' | 'predictions'>;

interface CourseListener {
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
  private readonly pauses = new Newest<string>();
  private readonly readings = new Newest<string>();
  private readonly following: Subscription[];

  constructor(
    private readonly host: Host,
    readonly folder: string,
    private readonly judges: Judges,
    private readonly listener: CourseListener,
  ) {
    this.following = LESSONS.flatMap((lesson) =>
      [programIn, mapIn].map((fileIn) => host.files.follow(fileIn(folder, lesson), () => this.readSoon(lesson))),
    );
    this.loaded = this.readAll();
  }

  of(lesson: string): Progress | undefined {
    return this.progress.get(lesson);
  }

  isWon(lesson: string): boolean {
    return this.of(lesson)?.result.outcome === 'won';
  }

  readAll(): Promise<unknown> {
    return Promise.all(LESSONS.map((lesson) => this.read(lesson)));
  }

  dispose(): void {
    for (const part of [...this.following, this.pauses, this.readings]) part.dispose();
  }

  private readSoon(lesson: string): void {
    const overtaken = this.pauses.start(lesson);
    setTimeout(() => void (overtaken.aborted || this.read(lesson)), PAUSE_IN_TYPING_MS);
  }

  private async read(lesson: string): Promise<void> {
    const overtaken = this.readings.start(lesson);
    const files = await readLesson(this.host.files, this.folder, lesson);
    const before = this.of(lesson);
    if ((before && (await this.isHeldBack(lesson, before, files))) || overtaken.aborted) return;
    const par = before?.mapText === files.mapText ? before.par : null;
    this.progress.set(lesson, { ...files, par });
    this.listener.onChange();
    const { outcome } = files.result;
    if (outcome === 'won' && before && before.result.outcome !== 'won') this.listener.onWin(lesson);
    if (!par && outcome !== 'broken-map' && outcome !== 'broken-program' && isWin(outcome)) {
      void this.addPar(lesson, files, overtaken);
    }
  }

  /** Under "predict first", a lesson shows as it was until its new attempt has been played. */
  private async isHeldBack(
    lesson: string,
    before: LessonFiles,
    { programText, mapText }: LessonFiles,
  ): Promise<boolean> {
    if (!settingsOf(this.host).predictFirst || programText === null || mapText === null || before.isMissing)
      return false;
    if (before.programText === programText && before.mapText === mapText) return false;
    const attempt = { program: programText, map: mapText };
    const asking = async (): Promise<boolean> =>
      this.judges.predictions.isReleased(programIn(this.folder, lesson), attempt);
    return !(await asking().catch(() => false));
  }

  /** If the solver cannot answer, the lesson simply shows no par. */
  private async addPar(lesson: string, files: LessonFiles, signal: AbortSignal): Promise<void> {
    const solution = await this.judges.par(files.mapText ?? '', signal).catch(() => null);
    if (solution?.kind !== 'solved' || signal.aborted) return;
    this.progress.set(lesson, { ...files, par: solution });
    this.listener.onChange();
  }
}
