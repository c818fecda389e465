/** Loads something the first time that it is asked for. */
export function lazy<T>(load: () => Promise<T>): () => Promise<T> {
  let loaded: Promise<T> | undefined;
  return () => (loaded ??= load());
}

/** Editors drop edits that overlap in time. So each waits here, and is built only when its turn comes. */
export function editQueue(): <T>(work: () => T | PromiseLike<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work);
    last = result.catch(() => undefined);
    return result;
  };
}

/** Aborts when any of these does. Safari before 17.4 has no `AbortSignal.any`. */
export function anySignal(...signals: readonly (AbortSignal | undefined)[]): AbortSignal {
  const any = new AbortController();
  for (const signal of signals) {
    if (signal?.aborted) any.abort(signal.reason);
    signal?.addEventListener('abort', () => any.abort(signal.reason), { signal: any.signal });
  }
  return any.signal;
}

/** The newest request wins: starting one aborts the signal of the one before it with the same key. */
export class Newest<Key = void> {
  private readonly requests = new Map<Key, AbortController>();

  start(key: Key): AbortSignal {
    this.stop(key);
    const request = new AbortController();
    this.requests.set(key, request);
    return request.signal;
  }

  stop(key: Key): void {
    this.requests.get(key)?.abort();
    this.requests.delete(key);
  }

  dispose(): void {
    for (const key of this.requests.keys()) this.stop(key);
  }
}
