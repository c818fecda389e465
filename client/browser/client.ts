import { type ExtensionContext, Uri, workspace } from 'vscode';
import type { MessageTransports } from 'vscode-languageclient/browser';
import { BrowserMessageReader, BrowserMessageWriter, LanguageClient } from 'vscode-languageclient/browser';
import { lazy } from '../../app/common/timing';
import { currentTranslation } from '../../engine/common/translation';
import type { WebStart } from '../../server/messages';
import type { CreateClient } from '../common/server-connection';

export function browserClient(context: ExtensionContext): CreateClient {
  // A worker cannot be started from the extension's own address, only from a Blob.
  const scriptUrl = async (name: string): Promise<string> => {
    const bytes = await workspace.fs.readFile(Uri.joinPath(context.extensionUri, 'dist', 'web', name));
    return URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type: 'text/javascript' }));
  };
  const scriptUrls = lazy(() => Promise.all([scriptUrl('server.js'), scriptUrl('worker.js')]));

  let worker: Worker | undefined;
  const startServer = async (): Promise<MessageTransports> => {
    const [serverUrl, jobsUrl] = await scriptUrls();
    worker?.terminate();
    worker = new Worker(serverUrl, { name: 'kodable-server' });
    worker.postMessage({ workerUrl: jobsUrl, translation: currentTranslation() } satisfies WebStart);
    return { reader: new BrowserMessageReader(worker), writer: new BrowserMessageWriter(worker) };
  };
  return (id, name, options) => new LanguageClient(id, name, startServer, options);
}
