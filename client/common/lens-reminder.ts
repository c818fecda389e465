import { Disposable, type EventEmitter, type TextDocument, window, workspace } from 'vscode';
import { type BaseLanguageClient, CodeLensRequest, type Middleware, State } from 'vscode-languageclient';

/** VS Code itself waits 250 ms or more before it asks. With lenses turned off it never does, so reminders end. */
const WAITS_MS = [500, 1000, 2000, 4000];

/**
 * VS Code drops a request for lenses that is still due when its editor loses the focus, say to a panel. The lenses
 * are then missing, stale or dead until the editor is clicked. No event tells of every such loss, so this notes when a
 * request is due, and says that the lenses have changed if it does not come.
 */
export class LensReminder {
  private readonly due = new Set<TextDocument>();
  private client?: BaseLanguageClient;
  private changes?: EventEmitter<void>;
  private isReminding = false;
  private timer?: ReturnType<typeof setTimeout>;

  private readonly listening = Disposable.from(
    window.onDidChangeVisibleTextEditors(() => this.expect(shownDocuments())),
    // A change of language opens the document again.
    workspace.onDidOpenTextDocument((document) => this.expect([document])),
    workspace.onDidChangeTextDocument(({ document }) => this.expect([document])),
  );

  readonly provideCodeLenses: Middleware['provideCodeLenses'] = (document, token, next) => {
    this.due.delete(document);
    this.changesOf(document);
    return next(document, token);
  };

  attach(client: BaseLanguageClient): void {
    this.client = client;
    client.onDidChangeState(({ newState }) => newState === State.Running && this.expect(shownDocuments()));
  }

  dispose(): void {
    this.listening.dispose();
    clearTimeout(this.timer);
  }

  private expect(documents: readonly TextDocument[]): void {
    const shown = shownDocuments();
    const wanted = documents.filter((document) => shown.includes(document));
    for (const document of wanted) this.due.add(document);
    if (wanted.length > 0) this.remindAfter(WAITS_MS);
  }

  private remindAfter([wait, ...later]: readonly number[]): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      const shown = shownDocuments();
      const waiting = [...this.due].find((document) => shown.includes(document) && this.changesOf(document));
      this.isReminding = true;
      if (waiting) this.changes?.fire();
      this.isReminding = false;
      if (waiting && later.length > 0) this.remindAfter(later);
      else this.due.clear();
    }, wait);
  }

  /** The provider's change event, if the document is ours. The server fires it too, and each start makes a new one. */
  private changesOf(document: TextDocument): EventEmitter<void> | undefined {
    const changes = this.client?.getFeature(CodeLensRequest.method).getProvider(document)?.onDidChangeCodeLensEmitter;
    if (changes && changes !== this.changes) {
      this.changes = changes;
      changes.event(() => this.isReminding || this.expect(shownDocuments()));
    }
    return changes;
  }
}

const shownDocuments = (): TextDocument[] => window.visibleTextEditors.map(({ document }) => document);
