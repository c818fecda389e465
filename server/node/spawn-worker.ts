import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { SpawnWorker } from '../../app/common/worker-pool';

/** The worker's bundle lies beside the one that this code is in. */
export const spawnWorker: SpawnWorker = (onReply, onDeath) => {
  const worker = new Worker(join(__dirname, 'worker.js'));
  worker.on('message', onReply);
  worker.on('error', ({ code }: NodeJS.ErrnoException) =>
    onDeath(code === 'ERR_WORKER_OUT_OF_MEMORY' ? 'out-of-memory' : 'not-loaded'),
  );
  worker.on('exit', () => onDeath('not-loaded'));
  return { post: (request) => worker.postMessage(request), end: () => void worker.terminate() };
};
