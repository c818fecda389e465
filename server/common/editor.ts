import {
  type ClientCapabilities,
  type Connection,
  MessageType,
  ShowMessageNotification,
  type WorkDoneProgressServerReporter,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import { withoutLinks } from '../../app/common/notification-text';
import type { OpenNotice } from '../../app/common/progress';
import type { FileEdits, Source, SourceEditor } from '../../app/common/source';
import { insert, type TextEdit } from '../../engine/common/text';
import { NEWS } from '../messages';
import { lspEditsOf, versionedEdit } from './positions';

/** What the server can ask of the editor, within what that editor says it can do. */
export class Editor implements SourceEditor {
  constructor(
    private readonly connection: Connection,
    readonly capabilities: ClientCapabilities,
    readonly isKodableClient: boolean,
  ) {}

  get canApply(): boolean {
    return this.capabilities.workspace?.applyEdit === true;
  }

  get canCreate(): boolean {
    return this.canApply && this.capabilities.workspace?.workspaceEdit?.resourceOperations?.includes('create') === true;
  }

  get takesActionLiterals(): boolean {
    return Boolean(this.capabilities.textDocument?.codeAction?.codeActionLiteralSupport);
  }

  inform(message: string): void {
    if (this.isKodableClient) void this.connection.sendNotification(NEWS.name, message);
    else this.tell(MessageType.Info, message);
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
    return (documentChanges ?? Boolean(resourceOperations?.length))
      ? { documentChanges: files.map(({ source, edits }) => versionedEdit(source, edits)) }
      : { changes: Object.fromEntries(files.map(({ source, edits }) => [source.uri, lspEditsOf(source, edits)])) };
  }

  /** One undoable edit. False if the editor refused it, or takes no edits. */
  async apply(label: string, source: Source, edits: readonly TextEdit[]): Promise<boolean> {
    if (!this.canApply) return false;
    return (await this.connection.workspace.applyEdit({ label, edit: this.workspaceEdit(source, edits) })).applied;
  }

  /** Never overwrites. False if the editor refused, or cannot create files. */
  async createFile(label: string, uri: string, text: string): Promise<boolean> {
    if (!this.canCreate) return false;
    const content = versionedEdit({ uri, text: '', version: null }, [insert(0, text)]);
    const edit: WorkspaceEdit = { documentChanges: [{ kind: 'create', uri }, content] };
    return (await this.connection.workspace.applyEdit({ label, edit })).applied;
  }

  async show(uri: string): Promise<void> {
    if (!this.capabilities.window?.showDocument?.support) return;
    await this.connection.window.showDocument({ uri, takeFocus: true });
  }

  readonly openNotice: OpenNotice = (title, cancel) => {
    const reporter = this.connection.window.createWorkDoneProgress();
    const tell = (what: (created: WorkDoneProgressServerReporter) => unknown): void =>
      void reporter.then(what, () => undefined);
    tell((created) => {
      created.begin(withoutLinks(title), undefined, undefined, true);
      created.token.onCancellationRequested(cancel);
    });
    return { report: (message) => tell((created) => created.report(message)), close: () => tell((it) => it.done()) };
  };
}
