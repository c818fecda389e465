// Gives the library its timers, from Node or from a browser.
import '#rpc-runtime';
import type { CancellationToken, GenericNotificationHandler, GenericRequestHandler, Message } from 'vscode-jsonrpc';
import { CancellationTokenSource, createMessageConnection, Emitter, ResponseError } from 'vscode-jsonrpc';
import { messageOf } from '../../engine/common/words';
import type { Subscription } from './host';
import { JobCancelled, type JobRunner } from './jobs';
import { jobMessages, type MessageType } from './messages';
import { anySignal } from './timing';

/** The part of a JSON-RPC connection that a language client, a language server and a panel all have. */
interface Connection {
  sendRequest<Result>(method: string, params: unknown, token: CancellationToken): Promise<Result>;
  sendNotification(method: string, params: unknown): Promise<void>;
  onRequest(method: string, handler: GenericRequestHandler<unknown, unknown>): Subscription;
  onNotification(method: string, handler: GenericNotificationHandler): Subscription;
}

/** LSP's codes. */
const [CANCELLED, FAILED] = [-32800, -32803];

/** Does a request's work under its cancellation. A failure goes back as its plain message. */
export async function answer(token: CancellationToken, work: (signal: AbortSignal) => unknown): Promise<unknown> {
  const request = new AbortController();
  if (token.isCancellationRequested) request.abort();
  const listener = token.onCancellationRequested(() => request.abort());
  try {
    return (await work(request.signal)) ?? null;
  } catch (error) {
    throw new ResponseError(error instanceof JobCancelled ? CANCELLED : FAILED, messageOf(error));
  } finally {
    listener.dispose();
  }
}

/** One end of a JSON-RPC connection, with our message types, and with signals in place of its tokens. */
export class Line {
  /** `onFailure` hears of a handler that failed with nobody waiting for it. */
  constructor(
    private readonly connection: Connection,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  send<Params>({ name }: MessageType<Params, unknown>, params: Params): void {
    // The other end may have gone, and then it needs no message.
    void (async () => this.connection.sendNotification(name, params))().catch(() => undefined);
  }

  async request<Params, Result>(
    { name }: MessageType<Params, Result>,
    params: Params,
    signal?: AbortSignal,
  ): Promise<Result> {
    const source = new CancellationTokenSource();
    const cancel = (): void => source.cancel();
    signal?.addEventListener('abort', cancel);
    try {
      signal?.throwIfAborted();
      const result = await this.connection.sendRequest<Result>(name, params, source.token);
      signal?.throwIfAborted();
      return result;
    } catch (error) {
      throw signal?.aborted ? new JobCancelled() : error;
    } finally {
      signal?.removeEventListener('abort', cancel);
    }
  }

  /** A type has one handler at a time. `signal` is that of a request. */
  on<Params, Result>(
    { name }: MessageType<Params, Result>,
    handler: (params: Params, signal?: AbortSignal) => Result | PromiseLike<Result>,
  ): Subscription {
    const handlers = [
      this.connection.onRequest(name, (params: Params, token: CancellationToken) =>
        answer(token, (signal) => handler(params, signal)),
      ),
      this.connection.onNotification(
        name,
        (params: Params) => void (async () => handler(params))().catch(this.onFailure),
      ),
    ];
    return { dispose: () => handlers.forEach((each) => each.dispose()) };
  }
}

/** A connection that sends with `post`, and is given what arrives through `receive`. */
export function connect(post: (message: Message) => void): Connection & Subscription & { receive(m: Message): void } {
  const arrivals = new Emitter<Message>();
  const never = new Emitter<never>().event;
  const quiet = { onError: never, onClose: never, dispose: () => undefined };
  let isOpen = true;
  const connection = createMessageConnection(
    { ...quiet, onPartialMessage: never, listen: arrivals.event },
    { ...quiet, end: () => undefined, write: (message) => Promise.resolve(isOpen ? post(message) : undefined) },
  );
  connection.onDispose(() => (isOpen = false));
  connection.listen();
  return { ...connection, receive: (message: Message) => void arrivals.fire(message) };
}

/** Lends a runner to the other end of a line. Its jobs also end when `lifetime` does. */
export function serveJobs(line: Line, jobs: JobRunner, lifetime?: AbortSignal): void {
  line.on(jobMessages.run, ({ id, name, input }, request) => {
    // Its own end takes the job's listener off `lifetime`.
    const end = new AbortController();
    const signal = anySignal(request, lifetime, end.signal);
    const onProgress = (value: unknown): void => line.send(jobMessages.progress, { id, value });
    return jobs.run({ name }, input, { signal, onProgress }).finally(() => end.abort());
  });
}

/** The runner at the other end of a line. */
export function remoteJobs(line: Line): JobRunner {
  const listeners = new Map<number, (value: never) => void>();
  let lastId = 0;
  line.on(jobMessages.progress, ({ id, value }) => listeners.get(id)?.(value as never));
  return {
    run({ name }, input, { onProgress, signal } = {}) {
      const id = ++lastId;
      listeners.set(id, (value) => signal?.aborted || onProgress?.(value));
      const output = line.request(jobMessages.run, { id, name, input }, signal);
      return output.finally(() => listeners.delete(id)) as Promise<never>;
    },
  };
}
