import { type Disposable, EventEmitter, type Uri, workspace } from 'vscode';
import type { Services } from './services';

/**
 * Read-only documents that are made from the file in their query, and follow each edit to it. Call it at activation,
 * since a reload brings their tabs back.
 */
export function provideDerivedDocuments(
  { host: { files }, context }: Services,
  scheme: string,
  textOf: (view: Uri) => Promise<string>,
): void {
  const changes = new EventEmitter<Uri>();
  const following = new Map<string, Disposable>();
  const provideTextDocumentContent = (view: Uri): Promise<string> => {
    const renew = (): void => changes.fire(view);
    if (!following.has(view.toString())) following.set(view.toString(), files.follow(view.query, renew));
    return textOf(view);
  };
  context.subscriptions.push(
    changes,
    workspace.registerTextDocumentContentProvider(scheme, { onDidChange: changes.event, provideTextDocumentContent }),
    workspace.onDidCloseTextDocument(({ uri }) => {
      following.get(uri.toString())?.dispose();
      following.delete(uri.toString());
    }),
  );
}
