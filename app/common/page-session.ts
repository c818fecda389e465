import type { Message } from 'vscode-jsonrpc';
import type { TextEdit } from '../../engine/common/text';
import { readPanelFile, textAt } from './files';
import type { Host, Subscription } from './host';
import { connect, Line, serveJobs } from './line';
import { type MessageType, type PanelEdit, toHost, toPanel } from './messages';
import type { PanelView } from './panel';
import { settingsOf } from './settings';
import { Newest } from './timing';

type Read<Params> = (overtaken: AbortSignal) => Params | Promise<Params>;

/** The application's end of one loaded page, with all that is the same for every game. */
export class PageSession {
  /** The document that the page shows. */
  uri: string | null = null;
  readonly line: Line;
  /** Disposed when the page goes. */
  readonly subscriptions: Subscription[] = [];
  private readonly connection = connect((message) => this.view.post(message));
  private readonly lifetime = new AbortController();
  private readonly senders: (() => void)[] = [];
  private readonly followed = new Map<string, Subscription>();

  constructor(
    readonly host: Host,
    readonly view: PanelView,
  ) {
    const line = (this.line = new Line(this.connection, host.reportFailure));
    const onDocument = <Params extends { uri?: string }>(
      type: MessageType<Params>,
      work: (uri: string, params: Params) => void | Promise<void>,
    ): unknown =>
      line.on(type, (params) => {
        const uri = params.uri ?? this.uri;
        return uri === null ? undefined : work(uri, params);
      });
    onDocument(toHost.highlight, (uri, { spans }) => view.highlight(uri, spans));
    onDocument(toHost.select, (uri, { span }) => view.show(uri, span));
    onDocument(toHost.history, (uri, { step }) => host.edits.inTurn(() => view.history(uri, step)));
    line.on(toHost.save, () =>
      host.edits.inTurn(async () => {
        for (const uri of this.followed.keys()) if (host.edits.documentAt(uri)?.isUnsaved) await host.edits.save(uri);
      }),
    );
    line.on(toHost.copy, (text) => view.clipboard.writeText(text));
    line.on(toHost.paste, () => view.clipboard.readText());
    serveJobs(line, host.jobs, this.lifetime.signal);
    this.subscriptions.push(
      this.connection,
      host.settings.onChange(() => this.refresh()),
    );
  }

  receive(message: Message): void {
    this.connection.receive(message);
  }

  turnTo(uri: string | null): void {
    this.uri = uri;
    this.dependOn([]);
    this.view.highlight(null, []);
    this.line.send(toPanel.target, uri);
    this.refresh();
  }

  /** Names all the files and folders, beside its own document, whose changes make the page stale. */
  dependOn(others: readonly string[], folders: readonly string[] = []): void {
    const uris = this.lifetime.signal.aborted ? [] : [...(this.uri === null ? [] : [this.uri]), ...others, ...folders];
    for (const [uri, following] of this.followed) {
      if (!uris.includes(uri) && this.followed.delete(uri)) following.dispose();
    }
    const refresh = (): void => this.refresh();
    for (const uri of uris) {
      const follow = folders.includes(uri) ? this.host.files.followFolder : this.host.files.follow;
      if (!this.followed.has(uri)) this.followed.set(uri, follow(uri, refresh));
    }
  }

  refresh(): void {
    for (const send of this.senders) send();
  }

  /** Gives a function that sends what `read` gives. A result that a newer reading has overtaken is dropped. */
  sender<Params>(type: MessageType<Params>, read: Read<Params>): () => void {
    const readings = this.newest();
    const send = async (overtaken: AbortSignal): Promise<void> => {
      const params = await read(overtaken);
      if (!overtaken.aborted) this.line.send(type, params);
    };
    return () => void send(readings.start()).catch(this.host.reportFailure);
  }

  /** Sends it whenever the page has loaded, or its files or the settings have changed. */
  sendWhenStale<Params>(type: MessageType<Params>, read: Read<Params>): void {
    this.senders.push(this.sender(type, read));
  }

  /** For requests of which only the last is wanted. It ends with the page. */
  newest(): Newest {
    const requests = new Newest();
    this.subscriptions.push(requests);
    return requests;
  }

  /** Keeps the page supplied with its document's text, or else with that of `fallback`. */
  shareDocument(fallback: string | null = null): void {
    this.sendWhenStale(toPanel.document, async () => {
      const uri = this.uri ?? fallback;
      return { file: uri === null ? null : await readPanelFile(this.host.files, uri), settings: settingsOf(this.host) };
    });
  }

  /** The other half of `useEditedText`: makes each edit undoably, in order, and replies with the text after it. */
  acceptEdits<Edit>(
    type: MessageType<PanelEdit<Edit>, string>,
    build: (text: string, edit: Edit) => readonly TextEdit[],
  ): void {
    const { edits, files, reportFailure } = this.host;
    this.line.on(type, ({ uri, edit }) =>
      edits
        .apply(uri, (text) => build(text, edit))
        .catch(async (error: unknown) => {
          reportFailure(error);
          return (await textAt(files, uri)) ?? Promise.reject(error as Error);
        }),
    );
  }

  dispose(): void {
    this.lifetime.abort();
    this.dependOn([]);
    this.senders.length = 0;
    this.view.highlight(null, []);
    for (const subscription of this.subscriptions) subscription.dispose();
  }
}
