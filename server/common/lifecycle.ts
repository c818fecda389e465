import type { Connection, ConnectionOptions, InitializeParams, InitializeResult } from 'vscode-languageserver';
import { ErrorCodes, Message, ResponseError } from 'vscode-languageserver';

export type Connect = (options: ConnectionOptions) => Connection;

export interface Started {
  readonly result: InitializeResult;
  readonly stop: () => void;
}

/** A strategy cannot answer, so it turns a request that is out of order into this one, which can. */
const REFUSED = 'kodable/refused';

const REFUSALS = {
  new: new ResponseError(ErrorCodes.ServerNotInitialized, 'Send initialize first.'),
  running: new ResponseError(ErrorCodes.InvalidRequest, 'The server is initialized already.'),
  stopped: new ResponseError(ErrorCodes.InvalidRequest, 'The server has shut down. Send exit.'),
};

/** Keeps to LSP's order: nothing but `exit` is heard before `initialize` or after `shutdown`. */
export function listenInOrder(
  connect: Connect,
  start: (connection: Connection, params: InitializeParams) => Started,
): void {
  let phase: keyof typeof REFUSALS = 'new';
  const isInOrder = (method: string): boolean =>
    method === 'exit' || phase === (method === 'initialize' ? 'new' : 'running');
  const connection = connect({
    messageStrategy: {
      handleMessage(message, next) {
        if (Message.isNotification(message) && !isInOrder(message.method)) return;
        const isRefused = Message.isRequest(message) && !isInOrder(message.method);
        return next(isRefused ? ({ ...message, method: REFUSED } as Message) : message);
      },
    },
  });
  connection.onRequest(REFUSED, () => REFUSALS[phase]);
  connection.onInitialize((params) => {
    const { result, stop } = start(connection, params);
    phase = 'running';
    connection.onShutdown(() => {
      phase = 'stopped';
      stop();
    });
    return result;
  });
  connection.listen();
}
