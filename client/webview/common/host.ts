import { type ComponentType, h, render } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Channel, type Envelope, type MessageType } from '../../../protocol/channel';
import { JobCancelled, type JobRunner } from '../../../protocol/jobs';
import { toHost, toPanel } from '../../../protocol/panel';

const vscode = acquireVsCodeApi<Record<string, unknown>>();

/** The line to the extension. */
export const host = new Channel((envelope) => vscode.postMessage(envelope), console.error);

/** Shows a game's page, and then asks the extension for its data. */
export function startPanel(Page: ComponentType): void {
  window.addEventListener('message', ({ data }: MessageEvent<Envelope>) => void host.receive(data));
  host.on(toPanel.target, (uri) => remember('uri', uri));
  render(h(Page, null), document.getElementById('app') ?? document.body);
  host.send(toHost.ready, undefined);
}

/** What was remembered before the panel was hidden or the window reloaded. */
export const recall = <T>(key: string): T | undefined => vscode.getState()?.[key] as T | undefined;

export function remember(key: string, value: unknown): void {
  vscode.setState({ ...vscode.getState(), [key]: value });
}

/** Like `useState`, for JSON data that survives hiding and reloading. */
export function useRemembered<T>(key: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState(() => recall<T>(key) ?? initial);
  const set = (next: T): void => {
    remember(key, next);
    setValue(next);
  };
  return [value, set];
}

/** A reference to the newest value, for listeners that outlive a render. */
export function useLatest<T>(value: T): { readonly current: T } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

export function useMessage<Params, Result>(
  type: MessageType<Params, Result>,
  handler: (params: Params) => Result,
): void {
  const latest = useLatest(handler);
  useLayoutEffect(() => host.on(type, (params) => latest.current(params)), [type]);
}

/** The last message of a type, or undefined before the first. */
export function useLastMessage<Params>(type: MessageType<Params>): Params | undefined {
  const [params, setParams] = useState<Params>();
  useMessage(type, (received) => setParams(() => received));
  return params;
}

let lastJobId = 0;

/** Runs jobs in the server's workers. They end when the panel is hidden. */
export const jobs: JobRunner = {
  async run({ name }, input, { onProgress, signal } = {}) {
    if (signal?.aborted) throw new JobCancelled();
    const id = ++lastJobId;
    const cancel = (): void => host.send(toHost.cancelJob, id);
    const stopListening = host.on(toPanel.jobProgress, (report) => {
      if (report.id === id && !signal?.aborted) onProgress?.(report.progress as never);
    });
    signal?.addEventListener('abort', cancel);
    try {
      const output = await host.request(toHost.runJob, { id, name, input });
      signal?.throwIfAborted();
      return output as never;
    } catch (error) {
      throw signal?.aborted ? new JobCancelled() : error;
    } finally {
      stopListening();
      signal?.removeEventListener('abort', cancel);
    }
  },
};
