import {
  type BaseLanguageClient,
  type LanguageClientOptions,
  type Middleware,
  type ProgressToken,
  State,
  WorkDoneProgressCancelNotification,
} from 'vscode-languageclient';
import type { Edits } from '../../app/common/host';
import { JobCancelled, type JobRunner } from '../../app/common/jobs';
import { Line, remoteJobs } from '../../app/common/line';
import type { Notice } from '../../app/common/progress';
import { t } from '../../engine/common/translation';
import { type InitializationOptions, NEWS } from '../../server/messages';
import { FreshEdits } from './fresh-edits';
import { LensReminder } from './lens-reminder';
import { LiveDocuments } from './live-documents';
import { inform, openNotice, reportFailure } from './notify';
import { serveFiles } from './serve-files';

/** Makes the client for Node or for a browser. */
export type CreateClient = (id: string, name: string, options: LanguageClientOptions) => BaseLanguageClient;

/** The language client, with all that we add to it. */
export class ServerConnection {
  readonly line: Line;
  readonly jobs: JobRunner;
  private readonly client: BaseLanguageClient;
  private readonly documents = new LiveDocuments();
  private readonly lenses = new LensReminder();
  private readonly freshEdits: FreshEdits;
  private readonly notices = new Map<ProgressToken, Notice>();

  constructor(createClient: CreateClient, languages: readonly string[], inTurn: Edits['inTurn']) {
    this.freshEdits = new FreshEdits(inTurn);
    this.client = createClient('kodable', 'Kodable', {
      // No scheme: documents are not `file:` in a browser, nor before they are saved.
      documentSelector: languages.map((language) => ({ language })),
      initializationOptions: { isKodableClient: true } satisfies InitializationOptions,
      middleware: {
        handleWorkDoneProgress: this.showProgress,
        provideCodeActions: this.freshEdits.provideCodeActions,
        provideCodeLenses: this.lenses.provideCodeLenses,
        ...this.documents.middleware,
      },
    });
    this.line = new Line(this.client, reportFailure);
    this.jobs = remoteJobs(this.line);
    this.line.on(NEWS, (message) => void inform(message));
    this.documents.attach(this.client);
    this.lenses.attach(this.client);
    serveFiles(this.client, this.line);
    this.client.onDidChangeState(
      ({ newState }) => newState === State.Stopped && this.notices.forEach((it) => it.close()),
    );
  }

  /** The library itself tells the user if the server cannot start. */
  start(): void {
    this.client.start().catch(() => undefined);
  }

  async stop(): Promise<void> {
    this.documents.dispose();
    this.lenses.dispose();
    this.freshEdits.dispose();
    if (this.client.isRunning()) await this.client.stop();
  }

  /** Makes a request, and words its failure for the user if the server has gone. */
  ask<Result>(request: (connection: this) => Promise<Result>): Promise<Result> {
    return request(this).catch((cause: unknown) => {
      if (cause instanceof JobCancelled || this.client.state === State.Running) throw cause;
      throw new Error(t('The Kodable language server stopped, so nothing was changed. Try again.'), { cause });
    });
  }

  /** The library would show the server's progress in the status bar, where a child would never find Cancel. */
  private readonly showProgress: Middleware['handleWorkDoneProgress'] = (token, params, next) => {
    const cancel = (): void => void this.client.sendNotification(WorkDoneProgressCancelNotification.type, { token });
    if (params.kind === 'begin') return void this.notices.set(token, openNotice(params.title, cancel));
    if (params.kind === 'report') return this.notices.get(token)?.report(params.message ?? '');
    this.notices.get(token)?.close();
    this.notices.delete(token);
    next(token, params);
  };
}
