import { CancellationTokenSource } from 'vscode';
import {
  type BaseLanguageClient,
  ExecuteCommandRequest,
  type LanguageClientOptions,
  State,
} from 'vscode-languageclient';
import { JobCancelled, type JobOptions, type JobRunner, type JobType } from '../../protocol/jobs';
import { type CommandType, type InitializationOptions, type JobProgressParams, Method } from '../../protocol/server';
import { FreshEdits } from './fresh-edits';
import { LiveDocuments } from './live-documents';
import { ProgressNotifications } from './progress';
import { serveFiles } from './serve-files';

/** Makes the client for Node or for a browser. */
export type CreateClient = (id: string, name: string, options: LanguageClientOptions) => BaseLanguageClient;

/** The language client, with all that we add to it. */
export class ServerConnection implements JobRunner {
  private readonly client: BaseLanguageClient;
  private readonly jobListeners = new Map<number, (progress: unknown) => void>();
  private readonly documents = new LiveDocuments();
  private readonly freshEdits = new FreshEdits();
  private lastJobId = 0;

  constructor(createClient: CreateClient, languages: readonly string[]) {
    const progress = new ProgressNotifications();
    this.client = createClient('kodable', 'Kodable', {
      // No scheme: documents are not `file:` in a browser, nor before they are saved.
      documentSelector: languages.map((language) => ({ language })),
      initializationOptions: { isKodableClient: true } satisfies InitializationOptions,
      middleware: {
        handleWorkDoneProgress: progress.handle,
        provideCodeActions: this.freshEdits.provideCodeActions,
        ...this.documents.middleware,
      },
    });
    progress.attach(this.client);
    this.documents.attach(this.client);
    serveFiles(this.client);
    this.client.onNotification(Method.jobProgress, (params: JobProgressParams) =>
      this.jobListeners.get(params.id)?.(params.progress),
    );
  }

  /** The library itself tells the user if the server cannot start. */
  start(): void {
    this.client.start().catch(() => undefined);
  }

  async stop(): Promise<void> {
    this.documents.dispose();
    this.freshEdits.dispose();
    if (this.client.isRunning()) await this.client.stop();
  }

  execute<Argument, Result>(
    type: CommandType<Argument, Result>,
    argument: Argument,
    signal?: AbortSignal,
  ): Promise<Result> {
    return this.request(ExecuteCommandRequest.method, { command: type.name, arguments: [argument] }, signal);
  }

  async run<Input, Progress, Output>(
    { name }: JobType<Input, Progress, Output>,
    input: Input,
    { onProgress, signal }: JobOptions<Progress> = {},
  ): Promise<Output> {
    const id = ++this.lastJobId;
    this.jobListeners.set(id, (progress) => onProgress?.(progress as Progress));
    try {
      return await this.request(Method.runJob, { id, name, input }, signal);
    } finally {
      this.jobListeners.delete(id);
    }
  }

  private async request<Result>(method: string, params: object, signal?: AbortSignal): Promise<Result> {
    if (signal?.aborted) throw new JobCancelled();
    const cancellation = new CancellationTokenSource();
    const cancel = (): void => cancellation.cancel();
    signal?.addEventListener('abort', cancel);
    try {
      return await this.client.sendRequest<Result>(method, params, cancellation.token);
    } catch (error) {
      if (signal?.aborted) throw new JobCancelled();
      if (this.client.state === State.Running) throw error;
      throw new Error('The Kodable language server stopped, so nothing was changed. Try again.', { cause: error });
    } finally {
      signal?.removeEventListener('abort', cancel);
      cancellation.dispose();
    }
  }
}
