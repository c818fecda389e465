import { readSync } from 'node:fs';
import { isatty } from 'node:tty';
import { type DecodedText, decodeText } from '../../engine/common/encoding';
import { MAX_FILE_BYTES } from '../../engine/common/limits';
import type { ReadFailure } from '../../engine/common/read-failure';
import { t } from '../../engine/common/translation';
import { printError, whileInterruptible } from './terminal';

/** In the place of a file's name, this means standard input. */
export const STANDARD_INPUT = '-';

/** What problems call it. */
export const STANDARD_INPUT_NAME = '<stdin>';

const PAUSE_MS = 10;

let content: DecodedText | ReadFailure | undefined;

/** All of standard input. It is read once, so that it can be asked for again like a file. */
export function readStandardInput(): DecodedText | ReadFailure {
  if (content) return content;
  if (isatty(0)) {
    const keys = process.platform === 'win32' ? 'Ctrl+Z, Enter' : 'Ctrl+D';
    printError(t('Type or paste the text. Then press {keys} on a new line.', { keys }));
  }
  return (content = whileInterruptible(readToEnd));
}

/** `readFileSync` would never return from a program that prints without end. */
function readToEnd(): DecodedText | ReadFailure {
  const bytes = Buffer.allocUnsafe(MAX_FILE_BYTES + 1);
  for (let length = 0; length < bytes.length;) {
    try {
      const count = readSync(0, bytes, length, bytes.length - length, null);
      if (count === 0) return decodeText(bytes.subarray(0, length));
      length += count;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== 'EAGAIN') return code === 'EISDIR' ? 'folder' : 'unreadable';
      // Another program on the same pipe or terminal has told it not to wait.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
    }
  }
  return 'too-large';
}
