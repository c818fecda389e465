import { type Disposable, Uri } from 'vscode';
import { type BaseLanguageClient, State } from 'vscode-languageclient';
import { type FileParams, Method } from '../../protocol/server';
import { followFile, listFolder, readText } from './files';

/** Reads files for the server, and tells it when one that it depends on changes. */
export function serveFiles(client: BaseLanguageClient): void {
  const followed = new Map<string, Disposable>();
  const forget = (uri: string): void => {
    followed.get(uri)?.dispose();
    followed.delete(uri);
  };
  const report = (uri: string): void =>
    void client.sendNotification(Method.fileChanged, { uri }).catch(() => undefined);

  client.onRequest(Method.readFile, ({ uri, follow }: FileParams) => {
    const onChange = (): void => report(uri);
    if (follow && !followed.has(uri)) followed.set(uri, followFile(Uri.parse(uri), onChange));
    return readText(Uri.parse(uri));
  });
  client.onNotification(Method.forgetFile, ({ uri }: FileParams) => forget(uri));
  client.onRequest(Method.listFolder, ({ uri }: FileParams) => listFolder(Uri.parse(uri)));
  client.onDidChangeState(({ newState }) => newState === State.Stopped && [...followed.keys()].forEach(forget));
}
