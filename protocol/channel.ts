import { messageOf } from '../engine/common/words';

/** A message between the extension and a panel. Both of its types must be plain JSON data. */
export interface MessageType<Params = void, Result = void> {
  readonly name: string;
  /** Never set: it only carries the types. */
  readonly types?: [Params, Result];
}

export const messageType = <Params = void, Result = void>(name: string): MessageType<Params, Result> => ({ name });

export type Envelope =
  | { readonly name: string; readonly params: unknown; readonly id?: number }
  | { readonly replyTo: number; readonly result?: unknown; readonly failure?: string };

type Handler = (params: unknown) => unknown;

/** One end of the line between the extension and a panel. */
export class Channel {
  private readonly handlers = new Map<string, Set<Handler>>();
  private readonly waiting = new Map<number, { resolve: (result: unknown) => void; reject: (error: Error) => void }>();
  private lastId = 0;

  /** `onFailure` hears of a handler that failed with nobody waiting for it. */
  constructor(
    private readonly post: (envelope: Envelope) => void,
    private readonly onFailure: (message: string) => void,
  ) {}

  send<Params>(type: MessageType<Params, unknown>, params: Params): void {
    this.post({ name: type.name, params });
  }

  request<Params, Result>(type: MessageType<Params, Result>, params: Params): Promise<Result> {
    const id = ++this.lastId;
    this.post({ name: type.name, params, id });
    return new Promise<unknown>((resolve, reject) => this.waiting.set(id, { resolve, reject })) as Promise<Result>;
  }

  /** Returns a function that stops the listening. */
  on<Params, Result>(
    type: MessageType<Params, Result>,
    handler: (params: Params) => Result | PromiseLike<Result>,
  ): () => void {
    const handlers = this.handlers.get(type.name) ?? new Set();
    this.handlers.set(type.name, handlers.add(handler as Handler));
    return () => void handlers.delete(handler as Handler);
  }

  async receive(envelope: Envelope): Promise<void> {
    if ('replyTo' in envelope) {
      const waiter = this.waiting.get(envelope.replyTo);
      this.waiting.delete(envelope.replyTo);
      return envelope.failure === undefined
        ? waiter?.resolve(envelope.result)
        : waiter?.reject(new Error(envelope.failure));
    }
    const { name, params, id } = envelope;
    try {
      const [result] = await Promise.all([...(this.handlers.get(name) ?? [])].map((handler) => handler(params)));
      if (id !== undefined) this.post({ replyTo: id, result });
    } catch (error) {
      if (id === undefined) this.onFailure(messageOf(error));
      else this.post({ replyTo: id, failure: messageOf(error) });
    }
  }
}
