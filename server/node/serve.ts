import { createConnection } from 'vscode-languageserver/node';
import { serve } from '../server';
import { disk } from './disk';
import { spawnWorker } from './spawn-worker';

export function serveOverStdio(): void {
  serve(createConnection(process.stdin, process.stdout), { spawnWorker, disk });
}
