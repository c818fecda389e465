import type { Message } from 'vscode-jsonrpc';
import { connect, Line } from '../../app/common/line';
import { type MessageType, toHost } from '../../app/common/messages';
import { type Controller, Panel } from '../../app/common/panel';
import type { Span } from '../../engine/common/text';
import { eventually } from './eventually';
import { type MemoryHost, uriOf } from './memory-host';

/** Messages cross as JSON, as they do in an editor. */
const copied = (message: Message) => JSON.parse(JSON.stringify(message));

/** A game's controller on a host in memory. It notes what an editor would show around the panel. */
export class MemoryPanel extends Panel {
  /** The texts that are lit. */
  lit: string[] = [];
  /** The file that was last shown beside the panel, and the text selected in it. */
  shown: { uri: string; selected?: string } | null = null;
  clipboard = '';
  toPage: (message: Message) => void;

  constructor(host: MemoryHost, controller: Controller, file: string | null = null) {
    const textAt = (uri: string, { start, end }: Span) => host.text(uri)?.slice(start, end);
    super(
      host,
      {
        post: (message) => this.toPage(copied(message)),
        onTurn() {},
        highlight: (uri, spans) => (this.lit = spans.map((span) => textAt(uri, span))),
        show: async (uri, span) => void (this.shown = { uri, selected: span && textAt(uri, span) }),
        history: async (uri, step) => host.step(uri, step),
        clipboard: { readText: async () => this.clipboard, writeText: async (text) => void (this.clipboard = text) },
      },
      controller,
    );
    this.turnTo(file && uriOf(file));
  }

  /** Loads a stand-in for the page, to test the controller with no browser. */
  loadPage() {
    const connection = connect((message) => this.receive(copied(message)));
    const received = new Map<string, unknown>();
    this.toPage = (message) => {
      if ('method' in message) received.set(message.method as string, message['params']);
      connection.receive(message);
    };
    const line = new Line(connection, (error) => this.host.reportFailure(error));
    line.send(toHost.ready, undefined);
    /** Waits until the newest message of this type passes a check, and gives it. */
    const expect = <Params>({ name }: MessageType<Params>, check: (params: Params) => unknown = () => {}) =>
      eventually(() => {
        if (!received.has(name)) throw new Error(`No "${name}" came.`);
        const params = received.get(name);
        const value = (Array.isArray(params) ? params[0] : params) as Params;
        check(value);
        return value;
      });
    return Object.assign(line, { expect });
  }
}
