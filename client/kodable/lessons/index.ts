import { type Event, EventEmitter, type TextDocument, type TreeDataProvider, window, workspace } from 'vscode';
import { lazy } from '../../../app/common/timing';
import { PROGRAM_LANGUAGE } from '../../../app/kodable/language';
import type { Judges } from '../../../app/kodable/lessons/progress';
import { addCommand, requireUri } from '../../common/commands';
import type { Services } from '../../common/services';

/** A cheap first look, so that other programs never load the course. */
const mayBeLesson = ({ languageId, uri }: TextDocument): boolean =>
  languageId === PROGRAM_LANGUAGE && /\/\d\d-[^/]*$/.test(uri.path);

export function activateLessons(services: Services, judges: Judges, onPlayed: Event<void>): void {
  const changed = new EventEmitter<void>();
  const rows: TreeDataProvider<string> = {
    onDidChangeTreeData: changed.event,
    getChildren: async (parent) => (await lessons()).tree.childrenOf(parent),
    getParent: async (row) => (await lessons()).tree.parentOf(row),
    getTreeItem: async (row) => (await lessons()).tree.itemOf(row),
  };
  const view = window.createTreeView('kodable.lessons', { treeDataProvider: rows });
  const lessons = lazy(
    async () => new (await import('./side-bar')).SideBar(services, judges, view, () => changed.fire()),
  );

  const onShown = (document?: TextDocument): void => {
    if (document && mayBeLesson(document)) void lessons().then((loaded) => loaded.onShown(document.uri.toString()));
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
  addCommand(services, 'kodable.openLesson', async (argument) =>
    (await lessons()).open(requireUri(argument, [PROGRAM_LANGUAGE], 'a .kdbl program').toString()),
  );
}
