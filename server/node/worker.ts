import { parentPort } from 'node:worker_threads';
import { answer } from '../jobs/answer';
import type { JobRequest } from '../jobs/messages';

parentPort?.on('message', (request: JobRequest) => void answer(request, (reply) => parentPort?.postMessage(reply)));
