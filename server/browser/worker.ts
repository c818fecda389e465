import type { JobRequest } from '../../app/common/worker-pool';
import { answer } from '../../app/worker';

self.onmessage = ({ data }: MessageEvent<JobRequest>) => void answer(data, (reply) => self.postMessage(reply));
