import type { Message } from 'vscode-jsonrpc';
import type { Span } from '../../engine/common/text';
import type { Host, Subscription } from './host';
import { JobCancelled } from './jobs';
import { toHost } from './messages';
import { PageSession } from './page-session';

/** What a host has around a panel. */
export interface PanelView {
  readonly post: (message: Message) => void;
  /** The panel has turned to another document. */
  readonly onTurn: (uri: string | null) => void;
  /** Lights the running code. One document is lit at a time, and null lights none. */
  readonly highlight: (uri: string | null, spans: readonly Span[]) => void;
  /** Shows a file beside the panel. With a span it selects that, and leaves the focus in the panel. */
  readonly show: (uri: string, span?: Span) => Promise<void>;
  /** The host's own undo or redo on a document. */
  readonly history: (uri: string, step: 'undo' | 'redo') => Promise<void>;
  readonly clipboard: { readText(): PromiseLike<string>; writeText(text: string): PromiseLike<void> };
}

/** Adds a game's own messages to a page that has just loaded. */
export type Controller = (page: PageSession) => void;

/** A game's panel and the document that it shows. It outlives its page, which a host may throw away and load again. */
export class Panel {
  private target: string | null = null;
  private session: PageSession | null = null;
  private isClosed = false;
  private readonly waiting: { resolve: (page: PageSession) => void; reject: (error: Error) => void }[] = [];
  private readonly renames: Subscription;

  constructor(
    readonly host: Host,
    readonly view: PanelView,
    private readonly controller: Controller,
  ) {
    this.renames = host.files.onRename((moved) => this.target && this.turnTo(moved(this.target)));
  }

  get uri(): string | null {
    return this.target;
  }

  /** Null while no page is loaded. */
  get page(): PageSession | null {
    return this.session;
  }

  /** Closing the panel first counts as the user's Cancel. */
  async whenReady(): Promise<PageSession> {
    if (this.isClosed) throw new JobCancelled();
    return this.session ?? new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  turnTo(uri: string | null): void {
    this.view.onTurn(uri);
    if (uri === this.target) return;
    this.target = uri;
    this.session?.turnTo(uri);
  }

  /** Each page gets a connection of its own, so that no answer to an earlier page can reach it. */
  receive(message: Message): void {
    if (!('method' in message) || message.method !== toHost.ready.name) return this.session?.receive(message);
    this.dropPage();
    const page = (this.session = new PageSession(this.host, this.view));
    this.controller(page);
    page.turnTo(this.target);
    for (const { resolve } of this.waiting.splice(0)) resolve(page);
  }

  dropPage(): void {
    this.session?.dispose();
    this.session = null;
  }

  dispose(): void {
    this.dropPage();
    this.renames.dispose();
    this.isClosed = true;
    for (const { reject } of this.waiting.splice(0)) reject(new JobCancelled());
  }
}
