export interface JobRequest {
  readonly name: string;
  readonly input: unknown;
}

export type JobReply =
  | { readonly kind: 'progress' | 'done'; readonly value: unknown }
  | { readonly kind: 'failed'; readonly reason: string };

/** A Node thread or a web worker. */
export interface WorkerHandle {
  post(request: JobRequest): void;
  end(): void;
}

export type SpawnWorker = (onReply: (reply: JobReply) => void, onDeath: () => void) => WorkerHandle;
