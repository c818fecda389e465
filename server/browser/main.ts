import { BrowserMessageReader, BrowserMessageWriter, createConnection } from 'vscode-languageserver/browser';
import type { JobReply, SpawnWorker } from '../../app/common/worker-pool';
import { serve } from '../server';

// The extension's first message is the address of the job worker's code, which a worker cannot read for itself.
self.addEventListener(
  'message',
  ({ data: workerUrl }: MessageEvent<string>) => {
    const spawnWorker: SpawnWorker = (onReply, onDeath) => {
      const worker = new Worker(workerUrl, { name: 'kodable-jobs' });
      worker.onmessage = ({ data }: MessageEvent<JobReply>) => onReply(data);
      worker.onerror = () => onDeath('not-loaded');
      return { post: (request) => worker.postMessage(request), end: () => worker.terminate() };
    };
    const port = self as unknown as Worker;
    serve(createConnection(new BrowserMessageReader(port), new BrowserMessageWriter(port)), { spawnWorker });
  },
  { once: true },
);
