import {
  type ClientCapabilities,
  type Connection,
  MessageType,
  ShowMessageNotification,
  type WorkDoneProgressServerReporter,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import { insert, type TextEdit } from '../../engine/common/text';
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
    void this.connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Info, message });
  }

  warn(message: string): void {
    void this.connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Warning, message });
  }

  /** Shows a message with buttons, and gives the one that was pressed. */
  async ask<Choice extends string>(message: string, ...choices: Choice[]): Promise<Choice | undefined> {
    const answer = await this.connection.window.showInformationMessage(message, ...choices.map((title) => ({ title })));
    return answer?.title;
  }

  /** Versioned, unless the client has said that it cannot take that form. */
  workspaceEdit(source: Source, edits: readonly TextEdit[]): WorkspaceEdit {
    return this.editOfFiles([{ source, edits }]);
  }

  editOfFiles(files: readonly FileEdits[]): WorkspaceEdit {
    return this.capabilities.workspace?.workspaceEdit?.documentChanges === false
      ? { changes: Object.fromEntries(files.map(({ source, edits }) => [source.uri, lspEditsOf(source, edits)])) }
      : { documentChanges: files.map(({ source, edits }) => versionedEdit(source, edits)) };
  }

  /** One undoable edit. False if the editor refused it. */
  async apply(label: string, source: Source, edits: readonly TextEdit[]): Promise<boolean> {
    return (await this.connection.workspace.applyEdit({ label, edit: this.workspaceEdit(source, edits) })).applied;
  }

  /** Never overwrites. False if the editor refused. */
  async createFile(label: string, uri: string, text: string): Promise<boolean> {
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
    let message: string | undefined;
    let reporter: WorkDoneProgressServerReporter | undefined;
    let isDone = false;

    const begin = async (): Promise<void> => {
      const created = await this.connection.window.createWorkDoneProgress();
      created.begin(title, undefined, message, true);
      created.token.onCancellationRequested(() => cancellation.abort());
      if (isDone) created.done();
      else reporter = created;
    };
    const timer = setTimeout(() => void begin().catch(() => undefined), QUIET_MS);
    const report = (text: string): void => {
      message = text;
      reporter?.report(text);
    };
    try {
      return await work({ signal: AbortSignal.any([signal, cancellation.signal]), report });
    } finally {
      isDone = true;
      clearTimeout(timer);
      reporter?.done();
    }
  }
}
