import { commands, type QuickPickItem, type TreeView, window, workspace } from 'vscode';
import type { Host } from '../../../app/common/host';
import { shownPathOf, uriUnder } from '../../../app/common/uri';
import type { Course, Judges } from '../../../app/kodable/lessons';
import { builtInHomeIn, homeIn } from '../../../app/kodable/lessons/built-in';
import { COURSE_FOLDER, courseFolders, nextLesson } from '../../../app/kodable/lessons/find-course';
import { Lessons } from '../../../app/kodable/lessons/lessons';
import { RuleWatch } from '../../../app/kodable/lessons/rules';
import { t, tLesson } from '../../../engine/common/translation';
import { askToPick } from '../../common/ask';
import { canWriteTo } from '../../common/host';
import { inform } from '../../common/notify';
import type { Services } from '../../common/services';
import { previewColumn, showWithPreview } from '../show-level';
import { LessonTree, wonText } from './tree';

/** Ties the lessons to the side bar and the commands. */
export class SideBar {
  readonly tree = new LessonTree(() => this.lessons.findCourse());
  readonly lessons: Lessons;
  private readonly rules: RuleWatch;
  private shown: string | null = null;
  private readonly offered = new Set<string>();

  constructor(
    private readonly services: Services,
    judges: Judges,
    private readonly view: TreeView<string>,
    redraw: () => void,
  ) {
    this.lessons = new Lessons(services.host, judges, {
      onChange(progress) {
        view.message = `${tLesson(progress.course.title)}: ${wonText(progress, progress.course.lessons)}.`;
        redraw();
      },
      onWin: (program) => void this.onWin(program),
    });
    const fitMenus = (): void => void this.fitMenus();
    this.rules = new RuleWatch(services.host, fitMenus);
    services.context.subscriptions.push(this.lessons, this.rules, services.host.settings.onChange(fitMenus));
  }

  async start(): Promise<void> {
    const folder = await askWhere(this.services.host, (await this.lessons.findCourse())?.course);
    if (!folder) return;
    const program = await this.lessons.start(folder);
    await commands.executeCommand('kodable.lessons.focus');
    await this.open(program);
  }

  async open(program: string): Promise<void> {
    await this.lessons.prepare(program);
    void this.fitMenus(program);
    await showWithPreview(program);
  }

  async onShown(uri: string): Promise<void> {
    void this.fitMenus(uri);
    const lesson = await this.lessons.follow(uri);
    // Revealing fails if the rows are redrawn meanwhile, and then only the highlight is lost.
    if (lesson && this.view.visible) await this.view.reveal(lesson).then(undefined, () => undefined);
  }

  /** Takes out of the menus what the rules of the file in view forbid. */
  private async fitMenus(uri = this.shown): Promise<void> {
    this.shown = uri;
    const { hideAnswers, hints } = await this.rules.settingsFor([uri]);
    if (uri !== this.shown) return;
    void commands.executeCommand('setContext', 'kodable.hidesAnswers', hideAnswers);
    void commands.executeCommand('setContext', 'kodable.hidesHints', hints === 'none');
  }

  /** The preview offers the next lesson itself. Without it, a message does, but once for each lesson. */
  private async onWin(program: string): Promise<void> {
    await commands.executeCommand('setContext', 'kodable.hasWonLesson', true);
    const isBeingEdited = window.activeTextEditor?.document.uri.toString() === program;
    if (!isBeingEdited || previewColumn() !== undefined || this.offered.has(program)) return;
    this.offered.add(program);
    const { host } = this.services;
    const next = await nextLesson(host.files, program, courseFolders(host));
    if (next && (await inform(t('You won this lesson!'), t('Next lesson')))) {
      await commands.executeCommand('kodable.openLesson', next.uri);
    }
  }
}

interface Place extends QuickPickItem {
  /** Left out for the row that asks. */
  readonly folder?: string;
}

/** No folder is opened as the workspace, since that would reload the window. */
async function askWhere({ files, store }: Host, current?: Course): Promise<string | undefined> {
  const places: Place[] = [];
  const offer = (label: string, folder: string, detail = shownPathOf(folder)): void => {
    if (!places.some((place) => place.folder && shownPathOf(place.folder) === shownPathOf(folder)))
      places.push({ label, folder, detail });
  };
  if (current) {
    const label = current.isBuiltIn
      ? t('Carry on with my lessons')
      : t('Carry on with {title}', { title: current.title });
    offer(`$(debug-continue) ${label}`, current.folder);
  }
  for (const { name, uri } of workspace.workspaceFolders ?? []) {
    if (canWriteTo(uri))
      offer(`$(folder-active) ${t('In {folder}', { folder: name })}`, await builtInHomeIn(files, uri.toString()));
  }
  const storage = uriUnder(store.folder, COURSE_FOLDER);
  offer(`$(home) ${t('Inside VS Code')}`, storage, t('No folder needed. You will find them in the Kodable side bar.'));
  places.push({
    label: `$(folder-opened) ${t('In another folder…')}`,
    detail: t('Or choose a course that you were given.'),
  });

  const title = t('Start the lessons');
  const place = await askToPick(places, { title, placeHolder: t('Where should your lessons be kept?') });
  if (!place || place.folder) return place?.folder;
  const openLabel = t('Keep the lessons here');
  const chosen = await window.showOpenDialog({ title, openLabel, canSelectFolders: true, canSelectFiles: false });
  return chosen && homeIn(files, chosen[0].toString());
}
