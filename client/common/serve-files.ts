import { type Disposable, Uri } from 'vscode';
import { type BaseLanguageClient, State } from 'vscode-languageclient';
import type { Line } from '../../app/common/line';
import { fileMessages } from '../../server/messages';
import { followFile, listFolder, readText } from './files';

/** Reads files for the server, and tells it when one that it depends on changes. */
export function serveFiles(client: BaseLanguageClient, line: Line): void {
  const followed = new Map<string, Disposable>();
  const forget = (uri: string): void => {
    followed.get(uri)?.dispose();
    followed.delete(uri);
  };

  line.on(fileMessages.read, ({ uri, follow }) => {
    const onChange = (): void => line.send(fileMessages.changed, { uri });
    if (follow && !followed.has(uri)) followed.set(uri, followFile(Uri.parse(uri), onChange));
    return readText(Uri.parse(uri));
  });
  line.on(fileMessages.forget, ({ uri }) => forget(uri));
  line.on(fileMessages.list, async ({ uri }) => (await listFolder(Uri.parse(uri))) ?? []);
  client.onDidChangeState(({ newState }) => newState === State.Stopped && [...followed.keys()].forEach(forget));
}
