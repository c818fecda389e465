import { answer } from '../jobs/answer';
import type { JobRequest } from '../jobs/messages';

self.onmessage = ({ data }: MessageEvent<JobRequest>) => void answer(data, (reply) => self.postMessage(reply));
