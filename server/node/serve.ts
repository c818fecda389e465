import { createConnection } from 'vscode-languageserver/node';
import type { Translation } from '../../engine/common/translation';
import { serve } from '../server';
import { disk } from './disk';
import { spawnWorker } from './spawn-worker';
import { translationOnDisk } from './translations';

/** `chosen` takes the place of the client's own language. */
export function serveOverStdio(chosen?: Translation): void {
  const translationFor = (locale: string): Translation | undefined => chosen ?? translationOnDisk([locale]);
  serve((options) => createConnection(process.stdin, process.stdout, options), { spawnWorker, disk, translationFor });
}
