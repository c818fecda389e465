import { createConnection } from 'vscode-languageserver/node';

export function serveOverStdio(): void {
  createConnection(process.stdin, process.stdout).listen();
}
