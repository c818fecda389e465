import { Disposable, type TextDocument, window, workspace } from 'vscode';
import type { BaseLanguageClient, Middleware } from 'vscode-languageclient';
import { DidCloseTextDocumentNotification, DidOpenTextDocumentNotification, State } from 'vscode-languageclient';
import { followFile, isMissing, isShown, isUnsaved } from './files';

interface Entry {
  readonly document: TextDocument;
  readonly following: Disposable;
  isDeleted: boolean;
  hasHadTab: boolean;
  /** The version with which the server got it; null while the server does not have it. */
  openedAt: number | null;
  /** The newest look at the disk. */
  look?: Promise<boolean>;
}

/**
 * VS Code keeps a document open after its tab has closed, or its file has gone. The server hears only of those that
 * the user would call open, so that problems never outlive their file.
 */
export class LiveDocuments {
  private readonly entries = new Map<TextDocument, Entry>();
  private client?: BaseLanguageClient;

  private readonly listening = Disposable.from(
    window.tabGroups.onDidChangeTabs(() => this.entries.forEach((entry) => this.review(entry))),
    window.tabGroups.onDidChangeTabGroups(() => this.entries.forEach((entry) => this.review(entry))),
    workspace.onDidSaveTextDocument((document) => void this.lookAtDisk(document)),
  );

  readonly middleware: Middleware = {
    didOpen: (document) => {
      const following = followFile(document.uri, () => void this.lookAtDisk(document));
      const entry = { document, following, isDeleted: false, hasHadTab: false, openedAt: null };
      this.forget(document);
      this.entries.set(document, entry);
      this.review(entry);
      return Promise.resolve();
    },
    didChange: async (event, next) => {
      const openedAt = this.entries.get(event.document)?.openedAt ?? Infinity;
      if (event.document.version > openedAt) await next(event);
    },
    didClose: async (document, next) => {
      const wasOpen = typeof this.entries.get(document)?.openedAt === 'number';
      this.forget(document);
      if (wasOpen) await next(document);
    },
  };

  attach(client: BaseLanguageClient): void {
    this.client = client;
    client.onDidChangeState(({ newState }) => newState === State.Stopped && this.forgetAll());
  }

  dispose(): void {
    this.listening.dispose();
    this.forgetAll();
  }

  private forget(document: TextDocument): void {
    this.entries.get(document)?.following.dispose();
    this.entries.delete(document);
  }

  private forgetAll(): void {
    for (const document of [...this.entries.keys()]) this.forget(document);
  }

  private async lookAtDisk(document: TextDocument): Promise<void> {
    const entry = this.entries.get(document);
    if (!entry) return;
    if (!isUnsaved(document)) {
      const look = (entry.look = isMissing(document.uri));
      const isDeleted = await look;
      if (entry.look !== look || this.entries.get(document) !== entry) return;
      entry.isDeleted = isDeleted;
    }
    this.review(entry);
  }

  private review(entry: Entry): void {
    const { client } = this;
    const { document, isDeleted, openedAt } = entry;
    const hasTab = isShown(document.uri);
    entry.hasHadTab ||= hasTab;
    // One that never had a tab is in a peek view, or another extension is asking about it.
    const isWanted = hasTab || !entry.hasHadTab;
    // A query marks an old version, such as Git's, whose neighbours cannot be found by their path.
    const isLive = document.isDirty || (isWanted && !isDeleted && !document.uri.query);
    if (!client || isLive === (openedAt !== null)) return;
    entry.openedAt = isLive ? document.version : null;
    const convert = client.code2ProtocolConverter;
    const sent = isLive
      ? client.sendNotification(DidOpenTextDocumentNotification.type, convert.asOpenTextDocumentParams(document))
      : client.sendNotification(DidCloseTextDocumentNotification.type, convert.asCloseTextDocumentParams(document));
    sent.catch(() => undefined);
  }
}
