import { COURSE_FILE } from '../../../engine/kodable';
import { isMissing } from '../../common/files';
import type { Host, Subscription } from '../../common/host';
import { Newest } from '../../common/timing';
import { fileNameOf, folderOf, keyOf, pathOf, uriUnder } from '../../common/uri';
import { copyBuiltIn } from './built-in';
import { builtInFolder, type Course, type Lesson, originalOf, readCourse, readLesson } from './course';
import { COURSE_FOLDER, courseAround, courseFolders, FOLDER_KEY, lessonIn } from './find-course';
import { CourseProgress, type Judges, PAUSE_IN_TYPING_MS } from './progress';

export interface LessonsListener {
  readonly onChange: (progress: CourseProgress) => void;
  readonly onWin: (program: string) => void;
}

const outlineOf = ({ folder, title, rules, chapters }: Course): string =>
  JSON.stringify([folder, title, rules, chapters]);

/** Which course is in use, and how a learner moves through it. */
export class Lessons {
  private progress: CourseProgress | null = null;
  private following: Subscription[] = [];
  private readonly rereadings = new Newest();

  constructor(
    private readonly host: Host,
    private readonly judges: Judges,
    private readonly listener: LessonsListener,
  ) {}

  /** The course in use, or else one in an open folder, or else the one that was used last. */
  async findCourse(): Promise<CourseProgress | null> {
    const { files, store } = this.host;
    const roots = files.folders().flatMap((uri) => [uriUnder(uri, COURSE_FOLDER), uri]);
    for (const folder of this.progress ? [] : roots.concat(store.forUser.get<string>(FOLDER_KEY) ?? [])) {
      const course = await this.courseAt(folder);
      // A lesson may have been shown while the folders were read.
      if (course) this.progress ??= this.use(course);
      if (this.progress) break;
    }
    await this.progress?.loaded;
    return this.progress;
  }

  /** Turns to a folder's course, or gives it the built-in one, and gives the program of the first lesson not won. */
  async start(folder: string): Promise<string> {
    const { files } = this.host;
    let course = await this.courseAt(folder);
    if (!course || (fileNameOf(folder) === COURSE_FOLDER && !course.file)) {
      await copyBuiltIn(files, folder);
      course = await readCourse(files, folder);
    }
    const progress = this.use(course);
    await progress.readAll();
    const present = course.lessons.filter(({ id }) => !progress.of(id)?.isMissing);
    const first = present.find(({ id }) => !progress.isWon(id)) ?? course.lessons.at(0);
    if (!first) throw new Error(`The ${COURSE_FILE} in ${pathOf(folder)} lists no lessons. Add a map to it first.`);
    return first.program;
  }

  /** Before a lesson opens: saves the wins so far, brings back a built-in file that is gone, and makes the program. */
  async prepare(program: string): Promise<void> {
    const { files } = this.host;
    await this.saveWins();
    const { course, lesson } = await this.placeOf(program);
    if (!course || !lesson) return;
    if (await originalOf(files, course.lessons)) await copyBuiltIn(files, course.folder, [lesson.map, lesson.program]);
    if (await isMissing(files, lesson.map))
      throw new Error(`This lesson can't be opened, because its map, ${fileNameOf(lesson.map)}, is missing.`);
    if (await isMissing(files, lesson.program)) await files.write(lesson.program, '', { overwrite: false });
  }

  /** Turns to the course of a program that is shown, even to another, and gives the id of its lesson. */
  async follow(program: string): Promise<string | null> {
    const { files } = this.host;
    const { course, lesson } = await this.placeOf(program);
    if (!course || !lesson || keyOf(course.folder) === builtInFolder(files.examples)) return null;
    // Work that was handed in without its maps is no course.
    if (await isMissing(files, lesson.map)) return null;
    await this.use(course).loaded;
    return lesson.id;
  }

  /** Play was pressed, so a result that was held back may show. */
  onPlayed(): void {
    void this.progress?.readAll();
  }

  dispose(): void {
    for (const part of [...this.following, this.rereadings, this.progress]) part?.dispose();
  }

  /** Null if it has no lessons. A folder whose lessons all belong to one course within it stands for that. */
  private async courseAt(folder: string): Promise<Course | null> {
    const course = await readCourse(this.host.files, folder);
    const first = course.lessons.at(0);
    if (!first || course.file) return first ? course : null;
    const inner = await courseAround(this.host.files, first.map, [folder]);
    return inner?.lessons.length ? inner : course;
  }

  private async placeOf(program: string): Promise<{ course: Course | null; lesson?: Lesson }> {
    const inUse = this.progress?.course;
    const course =
      inUse?.file && lessonIn(inUse, program)
        ? inUse
        : await courseAround(this.host.files, program, courseFolders(this.host));
    return { course, lesson: course ? lessonIn(course, program) : undefined };
  }

  private use(course: Course): CourseProgress {
    const before = this.progress;
    if (before && outlineOf(before.course) === outlineOf(course)) return before;
    this.dispose();
    const { files, store } = this.host;
    const listener = {
      onChange: (): void => this.listener.onChange(progress),
      onWin: ({ program }: Lesson): void => this.listener.onWin(program),
    };
    const earlier = before?.course.folder === course.folder ? before : undefined;
    const progress: CourseProgress = new CourseProgress(this.host, course, this.judges, listener, earlier);
    const reread = (): void => this.rereadSoon(course.folder);
    const folders = new Set([course.folder, ...course.lessons.map(({ map }) => folderOf(map))]);
    this.following = [
      files.follow(uriUnder(course.folder, COURSE_FILE), reread),
      ...[...folders].map((folder) => files.followFolder(folder, reread)),
    ];
    void store.forUser.update(FOLDER_KEY, course.folder);
    this.progress = progress;
    if (course.lessons.length === 0) listener.onChange();
    return progress;
  }

  private rereadSoon(folder: string): void {
    const overtaken = this.rereadings.start();
    const reread = async (): Promise<void> => {
      const course = await readCourse(this.host.files, folder);
      if (!overtaken.aborted) this.use(course);
    };
    setTimeout(() => void (overtaken.aborted || reread().catch(this.host.reportFailure)), PAUSE_IN_TYPING_MS);
  }

  /** The files are the only record of a win, and children seldom save. */
  private async saveWins(): Promise<void> {
    const { files, edits } = this.host;
    for (const lesson of this.progress?.course.lessons ?? []) {
      if (!edits.documentAt(lesson.program)?.isUnsaved) continue;
      if ((await readLesson(files, lesson)).result.outcome === 'won') await edits.save(lesson.program);
    }
  }
}
