import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { SpawnWorker } from '../../app/common/worker-pool';

/** `folder` holds the worker's bundle. */
export const workersOf =
  (folder: string): SpawnWorker =>
  (onReply, onDeath) => {
    const worker = new Worker(join(folder, 'worker.js'));
    worker.on('message', onReply);
    worker.on('error', ({ code }: NodeJS.ErrnoException) =>
      onDeath(code === 'ERR_WORKER_OUT_OF_MEMORY' ? 'out-of-memory' : 'not-loaded'),
    );
    worker.on('exit', () => onDeath('not-loaded'));
    return { post: (request) => worker.postMessage(request), end: () => void worker.terminate() };
  };

export const spawnWorker = workersOf(__dirname);
