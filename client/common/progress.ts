import { ProgressLocation, window } from 'vscode';
import {
  type BaseLanguageClient,
  type Middleware,
  type ProgressToken,
  State,
  WorkDoneProgressCancelNotification,
} from 'vscode-languageclient';

/** The library shows the server's progress in the status bar, where a child would never find Cancel. */
export class ProgressNotifications {
  private readonly shown = new Map<ProgressToken, { report: (message?: string) => void; close: () => void }>();
  private client?: BaseLanguageClient;

  attach(client: BaseLanguageClient): void {
    this.client = client;
    client.onDidChangeState(({ newState }) => newState === State.Stopped && this.shown.forEach(({ close }) => close()));
  }

  readonly handle: Middleware['handleWorkDoneProgress'] = (token, params, next) => {
    if (params.kind === 'report') return this.shown.get(token)?.report(params.message);
    if (params.kind === 'end') {
      this.shown.get(token)?.close();
      return next(token, params);
    }
    const options = { location: ProgressLocation.Notification, title: params.title, cancellable: params.cancellable };
    void window.withProgress(options, async (progress, cancellation) => {
      cancellation.onCancellationRequested(() =>
        this.client?.sendNotification(WorkDoneProgressCancelNotification.type, { token }),
      );
      progress.report({ message: params.message });
      await new Promise<void>((close) =>
        this.shown.set(token, { report: (message) => progress.report({ message }), close }),
      );
      this.shown.delete(token);
    });
  };
}
