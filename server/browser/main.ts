import { BrowserMessageReader, BrowserMessageWriter, createConnection } from 'vscode-languageserver/browser';
import type { JobReply, SpawnWorker } from '../../app/common/worker-pool';
import type { WebStart } from '../messages';
import { serve } from '../server';

self.addEventListener(
  'message',
  ({ data: { workerUrl, translation } }: MessageEvent<WebStart>) => {
    const spawnWorker: SpawnWorker = (onReply, onDeath) => {
      const worker = new Worker(workerUrl, { name: 'kodable-jobs' });
      worker.onmessage = ({ data }: MessageEvent<JobReply>) => onReply(data);
      worker.onerror = () => onDeath('not-loaded');
      return { post: (request) => worker.postMessage(request), end: () => worker.terminate() };
    };
    const port = self as unknown as Worker;
    serve((options) => createConnection(new BrowserMessageReader(port), new BrowserMessageWriter(port), options), {
      spawnWorker,
      translationFor: () => translation,
    });
  },
  { once: true },
);
