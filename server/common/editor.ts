import {
  type ClientCapabilities,
  type Connection,
  MessageType,
  ShowMessageNotification,
  type WorkDoneProgressServerReporter,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import { insert, type TextEdit } from '../../engine/common/text';
import { withoutLinks } from '../../protocol/notification-text';
import { lspEditsOf, versionedEdit } from './positions';
import type { Source } from './source';

export interface Task {
  /** Aborts when the user cancels. */
  readonly signal: AbortSignal;
  readonly report: (message: string) => void;
}

export interface FileEdits {
  readonly source: Source;
  readonly edits: readonly TextEdit[];
}

/** Quick work shows no progress, which would only flicker. */
const QUIET_MS = 400;

/** What the server can ask of the editor, within what that editor says it can do. */
export class Editor {
  constructor(
    private readonly connection: Connection,
    readonly capabilities: ClientCapabilities,
    readonly isKodableClient: boolean,
  ) {}

  inform(message: string): void {
    this.tell(MessageType.Info, message);
  }

  warn(message: string): void {
    this.tell(MessageType.Warning, message);
  }

  private tell(type: MessageType, message: string): void {
    void this.connection.sendNotification(ShowMessageNotification.type, { type, message: withoutLinks(message) });
  }

  /** Shows a message with buttons, and gives the one that was pressed. */
  async ask<Choice extends string>(message: string, ...choices: Choice[]): Promise<Choice | undefined> {
    const answer = await this.connection.window.showInformationMessage(
      withoutLinks(message),
      ...choices.map((title) => ({ title })),
    );
    return answer?.title;
  }

  /** Versioned, for a client that takes that form. */
  workspaceEdit(source: Source, edits: readonly TextEdit[]): WorkspaceEdit {
    return this.editOfFiles([{ source, edits }]);
  }

  editOfFiles(files: readonly FileEdits[]): WorkspaceEdit {
    // File operations can only be sent in the versioned form, so a client that takes them takes it.
    const { documentChanges, resourceOperations } = this.capabilities.workspace?.workspaceEdit ?? {};
    return (documentChanges ?? resourceOperations !== undefined)
      ? { documentChanges: files.map(({ source, edits }) => versionedEdit(source, edits)) }
      : { changes: Object.fromEntries(files.map(({ source, edits }) => [source.uri, lspEditsOf(source, edits)])) };
  }

  /** One undoable edit. False if the editor refused it. */
  async apply(label: string, source: Source, edits: readonly TextEdit[]): Promise<boolean> {
    return (await this.connection.workspace.applyEdit({ label, edit: this.workspaceEdit(source, edits) })).applied;
  }

  /** Never overwrites. False if the editor refused, or cannot create files. */
  async createFile(label: string, uri: string, text: string): Promise<boolean> {
    if (!this.capabilities.workspace?.workspaceEdit?.resourceOperations?.includes('create')) return false;
    const content = versionedEdit({ uri, text: '', version: null }, [insert(0, text)]);
    const edit: WorkspaceEdit = { documentChanges: [{ kind: 'create', uri }, content] };
    return (await this.connection.workspace.applyEdit({ label, edit })).applied;
  }

  async show(uri: string): Promise<void> {
    if (!this.capabilities.window?.showDocument?.support) return;
    await this.connection.window.showDocument({ uri, takeFocus: true });
  }

  /** Runs work that the user can watch and cancel, once it proves slow. */
  async withProgress<T>(title: string, signal: AbortSignal, work: (task: Task) => Promise<T>): Promise<T> {
    const cancellation = new AbortController();
    const cancel = (): void => cancellation.abort();
    signal.addEventListener('abort', cancel);
    if (signal.aborted) cancel();
    let message: string | undefined;
    let reporter: WorkDoneProgressServerReporter | undefined;
    let isDone = false;

    const begin = async (): Promise<void> => {
      const created = await this.connection.window.createWorkDoneProgress();
      created.begin(withoutLinks(title), undefined, message, true);
      created.token.onCancellationRequested(cancel);
      if (isDone) created.done();
      else reporter = created;
    };
    const timer = setTimeout(() => void begin().catch(() => undefined), QUIET_MS);
    const report = (text: string): void => {
      message = text;
      reporter?.report(text);
    };
    try {
      return await work({ signal: cancellation.signal, report });
    } finally {
      isDone = true;
      signal.removeEventListener('abort', cancel);
      clearTimeout(timer);
      reporter?.done();
    }
  }
}
