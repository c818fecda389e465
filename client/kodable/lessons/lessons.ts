import { commands, type TreeView, Uri, window, workspace } from 'vscode';
import { LESSONS } from '../../../engine/kodable/lessons';
import { openDocumentAt, sameUri } from '../../common/documents';
import { inform } from '../../common/notify';
import type { Services } from '../../common/services';
import { previewColumn, showWithPreview } from '../show-level';
import { askWhere, copyCourse, COURSE_FOLDER, shippedCourse } from './copy';
import { Course } from './course';
import { holdsLessons, lessonAt, programIn, readLesson } from './files';
import { nextLesson } from './next';
import { LessonTree, wonText } from './tree';

/** Only the folder is remembered. All progress is in its files. */
const FOLDER_KEY = 'kodable.lessons.folder';

/** Ties the course that is in use to the side bar and the commands. */
export class Lessons {
  readonly tree = new LessonTree(() => this.findCourse());
  private course: Course | null = null;
  private readonly offered = new Set<string>();

  constructor(
    private readonly services: Services,
    private readonly view: TreeView<string>,
    private readonly redraw: () => void,
  ) {
    services.context.subscriptions.push({ dispose: () => this.course?.dispose() });
  }

  async start(): Promise<void> {
    const { context } = this.services;
    const folder = await askWhere(context, (await this.findCourse())?.folder ?? null);
    if (!folder) return;
    await copyCourse(context, folder);
    const course = this.use(folder);
    await course.readAll();
    await commands.executeCommand('kodable.lessons.focus');
    await this.open(programIn(folder, LESSONS.find((lesson) => !course.isWon(lesson)) ?? LESSONS[0]));
  }

  async open(program: Uri): Promise<void> {
    await this.saveWins();
    const place = lessonAt(program);
    if (place && (await readLesson(place.folder, place.lesson)).isMissing) {
      await copyCourse(this.services.context, place.folder);
    }
    await showWithPreview(program);
  }

  /** The side bar follows the lesson in the editor, even into another copy of the course. */
  async onShown(program: Uri): Promise<void> {
    const place = lessonAt(program);
    if (!place || sameUri(place.folder, shippedCourse(this.services.context))) return;
    // Work that was handed in without its maps is no course.
    if ((await readLesson(place.folder, place.lesson)).isMissing) return;
    await this.use(place.folder).loaded;
    // Revealing fails if the rows are redrawn meanwhile, and then only the highlight is lost.
    if (this.view.visible) await this.view.reveal(place.lesson).then(undefined, () => undefined);
  }

  private async findCourse(): Promise<Course | null> {
    if (!this.course) {
      const roots = (workspace.workspaceFolders ?? []).flatMap(({ uri }) => [uri, Uri.joinPath(uri, COURSE_FOLDER)]);
      const remembered = this.services.context.globalState.get<string>(FOLDER_KEY);
      const folders = remembered ? [...roots, Uri.parse(remembered)] : roots;
      const found = (await Promise.all(folders.map(holdsLessons))).indexOf(true);
      // A lesson may have been shown while the folders were read.
      if (found >= 0) this.course ??= this.use(folders[found]);
    }
    await this.course?.loaded;
    return this.course;
  }

  private use(folder: Uri): Course {
    if (this.course && sameUri(this.course.folder, folder)) return this.course;
    this.course?.dispose();
    this.course = new Course(folder, this.services.server, {
      onChange: () => this.showProgress(),
      onWin: (lesson) => void this.onWin(programIn(folder, lesson)),
    });
    void this.services.context.globalState.update(FOLDER_KEY, folder.toString());
    return this.course;
  }

  private showProgress(): void {
    this.view.message = `Lessons: ${wonText(this.course, LESSONS)}.`;
    this.redraw();
  }

  /** The preview offers the next lesson itself. Without it, a message does, but once for each lesson. */
  private async onWin(program: Uri): Promise<void> {
    await commands.executeCommand('setContext', 'kodable.hasWonLesson', true);
    const isBeingEdited = sameUri(window.activeTextEditor?.document.uri, program);
    if (!isBeingEdited || previewColumn() !== undefined || this.offered.has(program.toString())) return;
    this.offered.add(program.toString());
    const next = await nextLesson(program);
    if (next && (await inform('You won this lesson!', 'Next lesson'))) {
      await commands.executeCommand('kodable.openLesson', next.uri);
    }
  }

  /** The files are the only record of a win, and children seldom save. */
  private async saveWins(): Promise<void> {
    const { course } = this;
    if (!course) return;
    for (const lesson of LESSONS) {
      const document = openDocumentAt(programIn(course.folder, lesson));
      if (document?.isDirty && (await readLesson(course.folder, lesson)).standing.outcome === 'won')
        await document.save();
    }
  }
}
