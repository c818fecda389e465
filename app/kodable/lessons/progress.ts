import { isWin, type Par, pointsOf } from '../../../engine/kodable';
import type { Host, Subscription } from '../../common/host';
import { Newest } from '../../common/timing';
import type { PreviewActions } from '../panel';
import { type Course, type Lesson, type LessonFiles, readLesson } from './course';
import { RuleWatch } from './rules';

export interface Progress extends LessonFiles {
  /** Only looked for once the ball gets home, and null until it is known. */
  readonly par: Par | null;
}

/** What the lessons share with the preview. */
export type Judges = Pick<PreviewActions, 'par' | 'predictions'>;

export interface ProgressListener {
  readonly onChange: () => void;
  /** A change to its files has just made this lesson won. */
  readonly onWin: (lesson: Lesson) => void;
}

export const PAUSE_IN_TYPING_MS = 300;

/** How far a learner has come in one course, kept up to date with its lessons' files, saved or not. */
export class CourseProgress {
  /** Settles when every lesson has been read once. */
  readonly loaded: Promise<unknown>;
  private readonly progress: Map<string, Progress>;
  private readonly pauses = new Newest<string>();
  private readonly readings = new Newest<string>();
  private readonly rules: RuleWatch;
  private readonly following: Subscription[];

  /** `earlier` is that of the same folder before its course changed, so that what was held back stays so. */
  constructor(
    private readonly host: Host,
    readonly course: Course,
    private readonly judges: Judges,
    private readonly listener: ProgressListener,
    earlier?: CourseProgress,
  ) {
    this.rules = new RuleWatch(host, () => void this.readAll());
    this.progress = new Map(earlier?.progress);
    this.following = course.lessons.flatMap((lesson) =>
      [lesson.program, lesson.map].map((uri) => host.files.follow(uri, () => this.readSoon(lesson))),
    );
    this.loaded = this.readAll();
  }

  of(id: string): Progress | undefined {
    return this.progress.get(id);
  }

  isWon(id: string): boolean {
    return this.of(id)?.result.outcome === 'won';
  }

  pointsOf(id: string): number {
    const progress = this.of(id);
    return progress ? pointsOf(progress.result, progress.par, this.course.rules.points) : 0;
  }

  readAll(): Promise<unknown> {
    return Promise.all(this.course.lessons.map((lesson) => this.read(lesson)));
  }

  dispose(): void {
    for (const part of [...this.following, this.rules, this.pauses, this.readings]) part.dispose();
  }

  private readSoon(lesson: Lesson): void {
    const overtaken = this.pauses.start(lesson.id);
    setTimeout(() => void (overtaken.aborted || this.read(lesson)), PAUSE_IN_TYPING_MS);
  }

  private async read(lesson: Lesson): Promise<void> {
    const overtaken = this.readings.start(lesson.id);
    const files = await readLesson(this.host.files, lesson);
    const before = this.of(lesson.id);
    if ((before && (await this.isHeldBack(lesson, before, files))) || overtaken.aborted) return;
    const par = before?.mapText === files.mapText ? before.par : null;
    this.progress.set(lesson.id, { ...files, par });
    this.listener.onChange();
    const { outcome } = files.result;
    if (outcome === 'won' && before && before.result.outcome !== 'won') this.listener.onWin(lesson);
    if (!par && outcome !== 'broken-map' && outcome !== 'broken-program' && isWin(outcome)) {
      void this.addPar(lesson, files, overtaken);
    }
  }

  /** Under "predict first", a lesson shows as it was until its new attempt has been played. */
  private async isHeldBack({ program }: Lesson, before: LessonFiles, now: LessonFiles): Promise<boolean> {
    const { programText, mapText } = now;
    if (programText === null || mapText === null || before.isMissing) return false;
    if (before.programText === programText && before.mapText === mapText) return false;
    if (!(await this.rules.settingsFor([program])).predictFirst) return false;
    const asking = async (): Promise<boolean> =>
      this.judges.predictions.isReleased(program, { program: programText, map: mapText });
    return !(await asking().catch(() => false));
  }

  /** If the solver cannot answer, the lesson simply shows no par. */
  private async addPar({ id }: Lesson, files: LessonFiles, signal: AbortSignal): Promise<void> {
    const solution = await this.judges.par(files.mapText ?? '', signal).catch(() => null);
    if (solution?.kind !== 'solved' || signal.aborted) return;
    this.progress.set(id, { ...files, par: solution });
    this.listener.onChange();
  }
}
