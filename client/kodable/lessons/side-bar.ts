import { commands, type TreeView, window } from 'vscode';
import type { FindPar } from '../../../app/kodable/lessons/course';
import { nextLesson } from '../../../app/kodable/lessons/files';
import { Lessons } from '../../../app/kodable/lessons/lessons';
import { LESSONS } from '../../../engine/kodable';
import { inform } from '../../common/notify';
import type { Services } from '../../common/services';
import { previewColumn, showWithPreview } from '../show-level';
import { askWhere } from './ask-where';
import { LessonTree, wonText } from './tree';

/** Ties the lessons to the side bar and the commands. */
export class SideBar {
  readonly tree = new LessonTree(() => this.lessons.findCourse());
  private readonly lessons: Lessons;
  private readonly offered = new Set<string>();

  constructor(
    private readonly services: Services,
    findPar: FindPar,
    private readonly view: TreeView<string>,
    redraw: () => void,
  ) {
    this.lessons = new Lessons(services.host, findPar, {
      onChange(course) {
        view.message = `Lessons: ${wonText(course, LESSONS)}.`;
        redraw();
      },
      onWin: (program) => void this.onWin(program),
    });
    services.context.subscriptions.push(this.lessons);
  }

  async start(): Promise<void> {
    const folder = await askWhere(this.services.host, (await this.lessons.findCourse())?.folder);
    if (!folder) return;
    const program = await this.lessons.start(folder);
    await commands.executeCommand('kodable.lessons.focus');
    await this.open(program);
  }

  async open(program: string): Promise<void> {
    await this.lessons.prepare(program);
    await showWithPreview(program);
  }

  async onShown(program: string): Promise<void> {
    const lesson = await this.lessons.follow(program);
    // Revealing fails if the rows are redrawn meanwhile, and then only the highlight is lost.
    if (lesson && this.view.visible) await this.view.reveal(lesson).then(undefined, () => undefined);
  }

  /** The preview offers the next lesson itself. Without it, a message does, but once for each lesson. */
  private async onWin(program: string): Promise<void> {
    await commands.executeCommand('setContext', 'kodable.hasWonLesson', true);
    const isBeingEdited = window.activeTextEditor?.document.uri.toString() === program;
    if (!isBeingEdited || previewColumn() !== undefined || this.offered.has(program)) return;
    this.offered.add(program);
    const next = await nextLesson(this.services.host.files, program);
    if (next && (await inform('You won this lesson!', 'Next lesson'))) {
      await commands.executeCommand('kodable.openLesson', next.uri);
    }
  }
}
