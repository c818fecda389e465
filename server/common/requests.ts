import {
  type CancellationToken,
  type Connection,
  ErrorCodes,
  LSPErrorCodes,
  ResponseError,
} from 'vscode-languageserver';
import { messageOf } from '../../engine/common/words';
import { JobCancelled, type JobRunner } from '../../protocol/jobs';
import { type JobProgressParams, Method, type RunJobParams } from '../../protocol/server';
import type { Configuration } from './configuration';
import type { Services } from './services';

/** Runs work under a request's cancellation, and turns a failure into a plain message. */
async function cancellable(token: CancellationToken, work: (signal: AbortSignal) => unknown): Promise<unknown> {
  const controller = new AbortController();
  if (token.isCancellationRequested) controller.abort();
  const listener = token.onCancellationRequested(() => controller.abort());
  try {
    return (await work(controller.signal)) ?? null;
  } catch (error) {
    const code = error instanceof JobCancelled ? LSPErrorCodes.RequestCancelled : LSPErrorCodes.RequestFailed;
    throw new ResponseError(code, messageOf(error));
  } finally {
    listener.dispose();
  }
}

export function serveCommands(connection: Connection, services: Services, configuration: Configuration): void {
  connection.onExecuteCommand(async ({ command, arguments: args = [] }, token) => {
    await configuration.ready;
    const handler = await services.commandNamed(command);
    const argument: unknown = args[0];
    if (!handler) throw new ResponseError(ErrorCodes.InvalidParams, `There is no command called ${command}.`);
    if (typeof argument !== 'object' || argument === null) {
      throw new ResponseError(ErrorCodes.InvalidParams, `${command} takes one object, as its code action gives it.`);
    }
    return cancellable(token, (signal) => handler.run(argument, signal));
  });
}

/** Lends the server's workers to the extension and its panels. */
export function serveJobs(connection: Connection, jobs: JobRunner): void {
  connection.onRequest(Method.runJob, ({ id, name, input }: RunJobParams, token: CancellationToken) => {
    const onProgress = (progress: unknown): void =>
      void connection.sendNotification(Method.jobProgress, { id, progress } satisfies JobProgressParams);
    return cancellable(token, (signal) => jobs.run({ name }, input, { signal, onProgress }));
  });
}
