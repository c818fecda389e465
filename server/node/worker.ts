import { parentPort } from 'node:worker_threads';
import type { JobRequest } from '../../app/common/worker-pool';
import { answer } from '../../app/worker';

parentPort?.on('message', (request: JobRequest) => void answer(request, (reply) => parentPort?.postMessage(reply)));
