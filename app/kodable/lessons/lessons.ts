import { t } from '../../../engine/common/translation';
import { COURSE_FILE } from '../../../engine/kodable';
import { isMissing } from '../../common/files';
import type { Host, Subscription } from '../../common/host';
import { Newest } from '../../common/timing';
import { fileNameOf, folderOf, isAtOrUnder, keyOf, shownPathOf, uriUnder } from '../../common/uri';
import { copyBuiltIn } from './built-in';
import { builtInFolder, type Course, type Lesson, readCourse, readLesson } from './course';
import { COURSE_FOLDER, courseAround, FOLDER_KEY, lessonIn } from './find-course';
import { CourseProgress, type Judges, PAUSE_IN_TYPING_MS } from './progress';

export interface LessonsListener {
  readonly onChange: (progress: CourseProgress) => void;
  readonly onWin: (program: string) => void;
}

const outlineOf = ({ folder, title, rules, chapters }: Course): string =>
  JSON.stringify([folder, title, rules, chapters]);

/** More than a folder that happens to hold a map. */
const isDeclared = ({ file, isBuiltIn }: Course): boolean => file !== null || isBuiltIn;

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

  /** The course in use, or else the one last chosen here, or one in an open folder, or the one last used anywhere. */
  async findCourse(): Promise<CourseProgress | null> {
    const { files, store } = this.host;
    const roots = files.folders().flatMap((uri) => [uriUnder(uri, COURSE_FOLDER), uri]);
    const [here, anywhere] = [store.forWorkspace, store.forUser].map((values) => values.get<string>(FOLDER_KEY) ?? []);
    for (const folder of this.progress ? [] : [here, roots, anywhere].flat()) {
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
    const { file, hasMaps } = await readCourse(files, folder);
    // An earlier release's copy, or one that was cut short, gets what it lacks.
    if (!file && (!hasMaps || fileNameOf(folder) === COURSE_FOLDER)) await copyBuiltIn(files, folder);
    const course = await this.courseAt(folder);
    if (!course?.lessons.length)
      throw new Error(
        t('The course in {path} has no lessons yet. Put a map in it, and list it in {courseFile}.', {
          path: shownPathOf(folder),
          courseFile: COURSE_FILE,
        }),
      );
    const progress = this.choose(course);
    await progress.readAll();
    const isToDo = ({ id }: Lesson): boolean => !progress.isWon(id) && !progress.of(id)?.isMissing;
    return (course.lessons.find(isToDo) ?? course.lessons[0]).program;
  }

  /** Before a lesson opens: saves the wins so far, brings back a built-in file that is gone, and makes the program. */
  async prepare(program: string): Promise<void> {
    const { files } = this.host;
    await this.saveWins();
    const { course, lesson } = await this.placeOf(program);
    if (!course || !lesson) return;
    if (course.isBuiltIn) await copyBuiltIn(files, course.folder, [lesson.map, lesson.program]);
    if (await isMissing(files, lesson.map))
      throw new Error(
        t("This lesson can't be opened, because its map, {fileName}, is missing.", {
          fileName: fileNameOf(lesson.map),
        }),
      );
    if (await isMissing(files, lesson.program)) await files.write(lesson.program, '', { overwrite: false });
  }

  /** Turns to the course of a file that is shown, and gives the id of its lesson. A stray map displaces no course. */
  async follow(uri: string): Promise<string | null> {
    const { files } = this.host;
    const { course, lesson } = await this.placeOf(uri);
    const inUse = this.progress?.course;
    if (course && course === inUse) return lesson?.id ?? null;
    // It may be new, in a sub-folder that nothing watches yet.
    if (inUse && isAtOrUnder(keyOf(uri), keyOf(inUse.folder))) this.rereadSoon(inUse.folder);
    if (!course || !lesson || !isDeclared(course) || keyOf(course.folder) === builtInFolder(files.examples))
      return null;
    // Work that was handed in without its maps is no course.
    if (await isMissing(files, lesson.map)) return null;
    await this.choose(course).loaded;
    return lesson.id;
  }

  /** The courses that a map could be added to: the one that it lies in, and the one in use. */
  async coursesFor(uri: string): Promise<Course[]> {
    const { files } = this.host;
    const around = await courseAround(files, uri);
    const inUse = (await this.findCourse())?.course.folder;
    const folders = new Set([around && isDeclared(around) ? around.folder : [], inUse ?? []].flat().map(keyOf));
    folders.delete(builtInFolder(files.examples));
    return Promise.all([...folders].map((folder) => readCourse(files, folder)));
  }

  /** Play was pressed, so a result that was held back may show. */
  onPlayed(): void {
    void this.progress?.readAll();
  }

  dispose(): void {
    for (const part of [...this.following, this.rereadings, this.progress]) part?.dispose();
  }

  /** Null if it has no maps. A plain folder whose first map lies in a declared course stands for that. */
  private async courseAt(folder: string): Promise<Course | null> {
    const course = await readCourse(this.host.files, folder);
    if (!course.hasMaps) return null;
    const inner = isDeclared(course) ? null : await courseAround(this.host.files, course.lessons[0].map);
    return inner && isDeclared(inner) && inner.lessons.length > 0 ? inner : course;
  }

  private async placeOf(uri: string): Promise<{ course: Course | null; lesson?: Lesson }> {
    const inUse = this.progress?.course;
    const known = inUse && lessonIn(inUse, uri);
    if (known && isDeclared(inUse)) return { course: inUse, lesson: known };
    const course = await courseAround(this.host.files, uri);
    if (known && !(course && isDeclared(course))) return { course: inUse, lesson: known };
    return { course, lesson: course ? lessonIn(course, uri) : undefined };
  }

  private choose(course: Course): CourseProgress {
    const { forUser, forWorkspace } = this.host.store;
    for (const values of [forUser, forWorkspace]) {
      if (values.get(FOLDER_KEY) !== course.folder) void values.update(FOLDER_KEY, course.folder);
    }
    return this.use(course);
  }

  private use(course: Course): CourseProgress {
    const before = this.progress;
    if (before && outlineOf(before.course) === outlineOf(course)) return before;
    this.dispose();
    const { files } = this.host;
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
