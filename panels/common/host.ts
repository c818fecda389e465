import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Message } from 'vscode-jsonrpc';
import { connect, Line, remoteJobs } from '../../app/common/line';
import { type MessageType, toHost, toPanel } from '../../app/common/messages';

/** All that a panel has of its host. */
export interface Port {
  readonly post: (message: Message) => void;
  readonly listen: (receive: (message: Message) => void) => void;
  /** The state outlives the page, which a host may throw away and load again. */
  readonly getState: () => Record<string, unknown> | undefined;
  readonly setState: (state: Record<string, unknown>) => void;
}

let port: Port;
const connection = connect((message) => port.post(message));

/** The line to the application. */
export const host = new Line(connection, console.error);

/** They run in the host's workers, and end when the page goes. */
export const jobs = remoteJobs(host);

export function openPort(given: Port): void {
  port = given;
  port.listen((message) => connection.receive(message));
  host.on(toPanel.target, (uri) => remember('uri', uri));
  host.send(toHost.ready, undefined);
}

/** What was remembered before the panel was hidden or the window reloaded. */
export const recall = <T>(key: string): T | undefined => port.getState()?.[key] as T | undefined;

export function remember(key: string, value: unknown): void {
  port.setState({ ...port.getState(), [key]: value });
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
  useLayoutEffect(() => {
    const listening = host.on(type, (params) => latest.current(params));
    return () => listening.dispose();
  }, [type]);
}

/** The last message of a type, or undefined before the first. */
export function useLastMessage<Params>(type: MessageType<Params>): Params | undefined {
  const [params, setParams] = useState<Params>();
  useMessage(type, (received) => setParams(() => received));
  return params;
}
