import { readFileSync, statSync } from 'node:fs';
import { type DecodedText, decodeText } from '../../engine/common/encoding';
import { MAX_FILE_BYTES } from '../../engine/common/limits';
import type { ReadFailure } from '../../engine/common/read-failure';

/** Reads a user's file, unless it has more than `most` bytes. */
export function readFileBytes(path: string, most: number): Uint8Array | ReadFailure {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) return 'folder';
    // A device or a named pipe may never end.
    if (!stats.isFile()) return 'unreadable';
    return stats.size > most ? 'too-large' : readFileSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return code === 'ENOENT' || code === 'ENOTDIR' ? 'missing' : 'unreadable';
  }
}

/** Reads a user's text file, in any of the usual encodings. */
export function readTextFile(path: string): DecodedText | ReadFailure {
  const bytes = readFileBytes(path, MAX_FILE_BYTES);
  return typeof bytes === 'string' ? bytes : decodeText(bytes);
}
