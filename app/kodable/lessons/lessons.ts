import { LESSONS } from '../../../engine/kodable';
import type { Host } from '../../common/host';
import { uriUnder } from '../../common/uri';
import { Course, type Judges } from './course';
import { copyCourse, COURSE_FOLDER, holdsLessons, lessonAt, programIn, readLesson, shippedCourse } from './files';

/** Only the folder is remembered. All progress is in its files. */
const FOLDER_KEY = 'kodable.lessons.folder';

export interface LessonsListener {
  readonly onChange: (course: Course) => void;
  readonly onWin: (program: string) => void;
}

/** Which course is in use, and how a learner moves through it. */
export class Lessons {
  private course: Course | null = null;

  constructor(
    private readonly host: Host,
    private readonly judges: Judges,
    private readonly listener: LessonsListener,
  ) {}

  /** The course in use, or else one in an open folder, or else the one that was used last. */
  async findCourse(): Promise<Course | null> {
    const { files, store } = this.host;
    if (!this.course) {
      const roots = files.folders().flatMap((uri) => [uri, uriUnder(uri, COURSE_FOLDER)]);
      const folders = roots.concat(store.forUser.get<string>(FOLDER_KEY) ?? []);
      const found = (await Promise.all(folders.map((folder) => holdsLessons(files, folder)))).indexOf(true);
      // A lesson may have been shown while the folders were read.
      if (found >= 0) this.course ??= this.use(folders[found]);
    }
    await this.course?.loaded;
    return this.course;
  }

  /** Copies the lessons into a folder, and gives the program of the first that is not won. */
  async start(folder: string): Promise<string> {
    await copyCourse(this.host.files, folder);
    const course = this.use(folder);
    await course.readAll();
    return programIn(folder, LESSONS.find((lesson) => !course.isWon(lesson)) ?? LESSONS[0]);
  }

  /** Before a lesson opens: saves the wins so far, and brings back its files if they are gone. */
  async prepare(program: string): Promise<void> {
    const { files } = this.host;
    await this.saveWins();
    const place = lessonAt(program);
    if (place && (await readLesson(files, place.folder, place.lesson)).isMissing) await copyCourse(files, place.folder);
  }

  /** Turns to the course of a program that is shown, even to another copy, and gives its lesson. */
  async follow(program: string): Promise<string | null> {
    const { files } = this.host;
    const place = lessonAt(program);
    if (!place || place.folder === shippedCourse(files)) return null;
    // Work that was handed in without its maps is no course.
    if ((await readLesson(files, place.folder, place.lesson)).isMissing) return null;
    await this.use(place.folder).loaded;
    return place.lesson;
  }

  /** Play was pressed, so a result that was held back may show. */
  onPlayed(): void {
    void this.course?.readAll();
  }

  dispose(): void {
    this.course?.dispose();
  }

  private use(folder: string): Course {
    if (this.course?.folder === folder) return this.course;
    this.course?.dispose();
    const course: Course = new Course(this.host, folder, this.judges, {
      onChange: () => this.listener.onChange(course),
      onWin: (lesson) => this.listener.onWin(programIn(folder, lesson)),
    });
    void this.host.store.forUser.update(FOLDER_KEY, folder);
    return (this.course = course);
  }

  /** The files are the only record of a win, and children seldom save. */
  private async saveWins(): Promise<void> {
    const { course, host } = this;
    if (!course) return;
    for (const lesson of LESSONS) {
      const program = programIn(course.folder, lesson);
      if (!host.edits.documentAt(program)?.isUnsaved) continue;
      if ((await readLesson(host.files, course.folder, lesson)).result.outcome === 'won')
        await host.edits.save(program);
    }
  }
}
