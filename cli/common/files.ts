import { resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { URI } from 'vscode-uri';
import type { FileContent } from '../../app/common/host';
import type { ReadFailure } from '../../engine/common/read-failure';
import { disk } from '../../server/node/disk';
import { readFileBytes } from '../../server/node/read-file';
import { readStandardInput, STANDARD_INPUT } from './standard-input';

export const uriOfPath = (path: string): string => URI.file(resolve(path)).toString();

/** It is in no folder, so no file is taken to lie beside it. */
const PIPED_URI = 'stdin:/puzzle';

/** The URI of a file that is only read, and so may be `-`. `readInput` reads it. */
export const uriOfInput = (path: string): string => (path === STANDARD_INPUT ? PIPED_URI : uriOfPath(path));

export function readInput(uri: string): Promise<FileContent> {
  if (uri !== PIPED_URI) return disk.read(uri);
  const read = readStandardInput();
  return Promise.resolve(typeof read === 'string' ? { failure: read } : { text: read.text });
}

/** The pause lets Ctrl+C and the progress line through. */
export const readBytes = (uri: string, most: number): Promise<Uint8Array | ReadFailure> =>
  setImmediate().then(() => readFileBytes(URI.parse(uri).fsPath, most));
