import {
  commands,
  type Event,
  EventEmitter,
  type TextDocument,
  type TreeDataProvider,
  window,
  workspace,
} from 'vscode';
import { lazy } from '../../../app/common/timing';
import { MAP_LANGUAGE, PROGRAM_LANGUAGE } from '../../../app/kodable/language';
import type { Judges } from '../../../app/kodable/lessons/progress';
import { t } from '../../../engine/common/translation';
import { addCommand, requireUri } from '../../common/commands';
import type { Services } from '../../common/services';

const LEVEL_LANGUAGES = [PROGRAM_LANGUAGE, MAP_LANGUAGE];

export function activateLessons(
  services: Services,
  judges: Judges,
  onPlayed: Event<void>,
  levelOf: (argument: unknown) => string,
): void {
  const changed = new EventEmitter<void>();
  const rows: TreeDataProvider<string> = {
    onDidChangeTreeData: changed.event,
    async getChildren(parent) {
      const children = await (await lessons()).tree.childrenOf(parent);
      // Until the folders have been searched, the welcome would tell a learner with lessons to start them.
      if (!parent) void commands.executeCommand('setContext', 'kodable.hasNoLessons', children.length === 0);
      return children;
    },
    getParent: async (row) => (await lessons()).tree.parentOf(row),
    getTreeItem: async (row) => (await lessons()).tree.itemOf(row),
  };
  const view = window.createTreeView('kodable.lessons', { treeDataProvider: rows });
  const lessons = lazy(
    async () => new (await import('./side-bar')).SideBar(services, judges, view, () => changed.fire()),
  );

  const checked = new WeakSet<TextDocument>();
  const onShown = (document?: TextDocument): void => {
    if (!document) return;
    const { host, context } = services;
    if (LEVEL_LANGUAGES.includes(document.languageId))
      lessons()
        .then((loaded) => loaded.onShown(document.uri.toString()))
        .catch(host.reportFailure);
    if (!document.uri.path.endsWith('/course.json') || checked.has(document)) return;
    checked.add(document);
    void import('./course-problems').then((it) => context.subscriptions.push(it.showCourseProblems(host, document)));
  };
  onShown(window.activeTextEditor?.document);
  services.context.subscriptions.push(
    changed,
    onPlayed(async () => (await lessons()).lessons.onPlayed()),
    view,
    window.onDidChangeActiveTextEditor((editor) => onShown(editor?.document)),
    workspace.onDidChangeWorkspaceFolders(() => changed.fire()),
  );
  addCommand(services, 'kodable.startLessons', async () => (await lessons()).start());
  addCommand(services, 'kodable.newCourse', async () =>
    (await import('./authoring')).askNewCourse(services.host, (await lessons()).lessons),
  );
  addCommand(services, 'kodable.addToCourse', async (argument) => {
    const uri = levelOf(argument);
    await (await import('./authoring')).askAddToCourse(services.host, (await lessons()).lessons, uri);
  });
  addCommand(services, 'kodable.openLesson', async (argument) =>
    (await lessons()).open(requireUri(argument, [PROGRAM_LANGUAGE], t('Open a .kdbl program first.')).toString()),
  );
}
