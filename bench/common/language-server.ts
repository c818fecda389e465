import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import {
  createMessageConnection,
  type MessageConnection,
  type PublishDiagnosticsParams,
} from 'vscode-languageserver/node';
import { ROOT } from './measure';

export interface LanguageServer {
  readonly connection: MessageConnection;
  readonly open: (uri: string, text: string) => Promise<void>;
  readonly close: (uri: string) => Promise<void>;
  /** Settles with the first problems, from now on, that pass the test. */
  readonly problems: (test: (params: PublishDiagnosticsParams) => boolean) => Promise<void>;
  /** Bytes, after a collection. */
  readonly heap: () => Promise<number>;
}

/** Loaded into the server, since a heap can be measured only from inside. */
const HEAP_PROBE = "process.on('message', () => { gc(); gc(); process.send(process.memoryUsage().heapUsed); })";

/** Runs some work against `kodable lsp --stdio`, over real LSP. */
export async function withLanguageServer(work: (server: LanguageServer) => Promise<void>): Promise<void> {
  const args = [
    '--expose-gc',
    `--import=data:text/javascript,${HEAP_PROBE}`,
    join(ROOT, 'dist', 'cli.js'),
    'lsp',
    '--stdio',
  ];
  const child = spawn(process.execPath, args, { stdio: ['pipe', 'pipe', 'inherit', 'ipc'] });
  const connection = createMessageConnection(child.stdout as Readable, child.stdin as Writable);
  let listener: (params: PublishDiagnosticsParams) => void = () => undefined;
  connection.onNotification('textDocument/publishDiagnostics', (params: PublishDiagnosticsParams) => listener(params));
  connection.listen();
  try {
    const capabilities = { textDocument: { publishDiagnostics: { versionSupport: true } } };
    await connection.sendRequest('initialize', { processId: process.pid, rootUri: null, capabilities });
    await connection.sendNotification('initialized', {});
    await work({
      connection,
      open: (uri, text) =>
        connection.sendNotification('textDocument/didOpen', {
          textDocument: { uri, languageId: '', version: 0, text },
        }),
      close: (uri) => connection.sendNotification('textDocument/didClose', { textDocument: { uri } }),
      problems: (test) => new Promise((resolve) => (listener = (params) => test(params) && resolve())),
      heap: async () => {
        child.send('heap');
        return ((await once(child, 'message')) as [number])[0];
      },
    });
  } finally {
    connection.dispose();
    child.kill();
  }
}
