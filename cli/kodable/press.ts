import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { CourseReader } from '../../app/kodable/lessons/course';
import type { Press } from '../../app/publish';
import { t } from '../../engine/common/translation';
import { listOnDisk } from '../../server/node/disk';
import { readInput, uriOfPath } from '../common/files';
import { writeFile } from '../common/write-file';

export const courseFiles = (): CourseReader => ({
  read: readInput,
  list: listOnDisk,
  examples: uriOfPath(join(__dirname, '..', 'examples')),
});

/** What a command needs to make one file of some lessons. */
export const pressFor = (output: string): Omit<Press, 'jobs'> => ({
  files: courseFiles(),
  players: uriOfPath(join(__dirname, 'player')),
  readBytes: () => new Promise((resolve) => resolve(bytesAt(output))),
  writeBytes: (_, bytes) => Promise.resolve(writeFile(output, bytes)),
});

function bytesAt(file: string): Uint8Array | null {
  const stats = statSync(file, { throwIfNoEntry: false });
  // Reading a named pipe may never end.
  if (stats && !stats.isFile()) throw new Error(t('It is no ordinary file.'));
  return stats ? readFileSync(file) : null;
}
