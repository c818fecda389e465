import {
  commands,
  Disposable,
  env,
  EventEmitter,
  Selection,
  TextEditorSelectionChangeKind,
  Uri,
  type WebviewPanel,
  window,
} from 'vscode';
import { Channel, type Envelope } from '../../../protocol/channel';
import { toHost, toPanel } from '../../../protocol/panel';
import { fileNameOf } from '../../../protocol/uri';
import { rangeIn, sameUri, showDocument } from '../documents';
import { followFile, onRename } from '../files';
import { reportFailure } from '../notify';
import type { Services } from '../services';
import { onSettingsChange } from '../settings';
import { Highlighter } from './highlighter';
import { pageHtml } from './page';

export interface PanelKind {
  /** The panel's script and style sheet come from client/webview/GAME/main.tsx, and its icon is media/GAME.svg. */
  readonly game: string;
  readonly title: (fileName: string | null) => string;
  /** The panel turns to any editor of these languages that becomes active. */
  readonly follows?: readonly string[];
  /** Adds the game's own messages to a new panel. */
  readonly attach: (panel: GamePanel, services: Services) => void;
}

/** One open panel, with all that is the same for every game. */
export class GamePanel {
  /** Disposed with the panel. */
  readonly subscriptions: Disposable[] = [];
  readonly channel: Channel;
  private readonly stale = new EventEmitter<void>();
  /** The page needs its data afresh: it has loaded, or its document or the settings have changed. */
  readonly onStale = this.stale.event;
  private readonly highlighter = new Highlighter();
  private readonly jobs = new Map<number, AbortController>();
  private following?: Disposable;
  private readonly others = new Map<string, Disposable>();
  private target: Uri | null = null;
  private isReady = false;
  private isDisposed = false;
  private readonly waitingForReady: (() => void)[] = [];

  constructor(
    readonly view: WebviewPanel,
    private readonly kind: PanelKind,
    private readonly services: Services,
  ) {
    const { extensionUri } = services.context;
    const folder = Uri.joinPath(extensionUri, 'dist', 'webview');
    this.channel = new Channel(
      (envelope) => void (this.isDisposed || view.webview.postMessage(envelope)),
      reportFailure,
    );
    this.subscriptions.push(
      this.stale,
      this.highlighter,
      view.webview.onDidReceiveMessage((envelope: Envelope) => this.channel.receive(envelope)),
      view.onDidChangeViewState(() => view.visible || this.onPageGone()),
      view.onDidDispose(() => this.dispose()),
      onSettingsChange(() => this.refresh()),
    );
    this.listenToEditors();
    this.answerMessages();
    kind.attach(this, services);
    view.iconPath = Uri.joinPath(extensionUri, 'media', `${kind.game}.svg`);
    view.webview.options = { enableScripts: true, localResourceRoots: [folder] };
    view.webview.html = pageHtml(view.webview, folder, kind.game);
  }

  /** The document that the panel shows. */
  get uri(): Uri | null {
    return this.target;
  }

  turnTo(uri: Uri | null): void {
    this.view.title = this.kind.title(uri && fileNameOf(uri.toString()));
    if (sameUri(uri, this.target)) return;
    this.target = uri;
    this.following?.dispose();
    this.following = uri ? followFile(uri, () => this.refresh()) : undefined;
    this.highlighter.clear();
    this.announceTarget();
  }

  /** Names all the other files whose changes make the page stale, such as a program's map. */
  dependOn(uris: readonly string[]): void {
    for (const [uri, following] of this.others) {
      if (!uris.includes(uri) && this.others.delete(uri)) following.dispose();
    }
    for (const uri of this.isDisposed ? [] : uris) {
      if (!this.others.has(uri))
        this.others.set(
          uri,
          followFile(Uri.parse(uri), () => this.refresh()),
        );
    }
  }

  /** Fires `onStale`, if the page is there to hear the result. */
  refresh(): void {
    if (this.isReady) this.stale.fire();
  }

  /** Settles once the page can take messages. */
  whenReady(): Promise<void> {
    return this.isReady ? Promise.resolve() : new Promise((resolve) => this.waitingForReady.push(resolve));
  }

  private announceTarget(): void {
    if (this.isReady) this.channel.send(toPanel.target, this.target?.toString() ?? null);
    this.refresh();
  }

  private listenToEditors(): void {
    this.subscriptions.push(
      window.onDidChangeActiveTextEditor((editor) => {
        if (editor && this.kind.follows?.includes(editor.document.languageId)) this.turnTo(editor.document.uri);
      }),
      window.onDidChangeTextEditorSelection(({ textEditor, selections, kind }) => {
        const { document } = textEditor;
        // A paste moves the cursor too, with no kind. The panel's own selecting is a command.
        const isUsersOwn = textEditor === window.activeTextEditor && kind !== TextEditorSelectionChangeKind.Command;
        if (!isUsersOwn || !this.isReady || !sameUri(document.uri, this.target)) return;
        this.channel.send(toPanel.cursor, document.offsetAt(selections[0].active));
      }),
      onRename((moved) => this.target && this.turnTo(Uri.parse(moved(this.target.toString())))),
    );
  }

  private answerMessages(): void {
    const { channel, services, view } = this;
    const withUri = async (uri: string | undefined, work: (uri: Uri) => unknown): Promise<void> => {
      const chosen = uri === undefined ? this.target : Uri.parse(uri);
      if (chosen) await work(chosen);
    };

    channel.on(toHost.ready, () => {
      this.isReady = true;
      this.announceTarget();
      for (const resolve of this.waitingForReady.splice(0)) resolve();
    });
    channel.on(toHost.highlight, ({ spans, uri }) => withUri(uri, (chosen) => this.highlighter.show(chosen, spans)));
    channel.on(toHost.select, ({ span, uri }) =>
      withUri(uri, async (chosen) => {
        const editor = await showDocument(chosen, view.viewColumn, true);
        const range = rangeIn(editor.document, span);
        editor.selection = new Selection(range.start, range.end);
        editor.revealRange(range);
      }),
    );
    // Undo acts on whatever has the focus, so the editor borrows it for a moment.
    channel.on(toHost.history, ({ step, uri }) =>
      withUri(uri, (chosen) =>
        services.edits.inTurn(async () => {
          await showDocument(chosen, view.viewColumn);
          await commands.executeCommand(step);
          view.reveal();
        }),
      ),
    );
    channel.on(toHost.copy, (text) => env.clipboard.writeText(text));
    channel.on(toHost.paste, () => env.clipboard.readText());
    channel.on(toHost.cancelJob, (id) => this.jobs.get(id)?.abort());
    channel.on(toHost.runJob, async ({ id, name, input }) => {
      const controller = new AbortController();
      this.jobs.set(id, controller);
      const onProgress = (progress: unknown): void => channel.send(toPanel.jobProgress, { id, progress });
      return services.server
        .run({ name }, input, { signal: controller.signal, onProgress })
        .finally(() => this.jobs.delete(id));
    });
  }

  /** VS Code throws a hidden panel's page away. */
  private onPageGone(): void {
    this.isReady = false;
    for (const job of this.jobs.values()) job.abort();
    this.highlighter.clear();
  }

  private dispose(): void {
    this.onPageGone();
    this.isDisposed = true;
    this.dependOn([]);
    this.following?.dispose();
    Disposable.from(...this.subscriptions).dispose();
  }
}
